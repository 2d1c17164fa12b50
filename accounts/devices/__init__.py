"""Which player a browser is, and which others it holds. One browser is called a device."""
