"""Settings for a real server whose pages carry spy.js."""

from config.settings import *  # noqa: F403

MIDDLEWARE = [*MIDDLEWARE, "tests.browser.engines.spying.middleware"]  # noqa: F405
