"""Ways to show who you are: a password, a reset link or a card."""
