"""Firefox and WebKit, through Selenium. Playwright can drive only its own builds of them."""
