"""Real servers and programs on loopback, and a scripted player for them."""
