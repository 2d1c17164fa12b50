"""Every write to deals and games."""
