"""Reports, flags, bans and voiding, and the admin that drives them."""
