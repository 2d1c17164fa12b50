"""Becoming a guest, signing up, logging in, and a player's own pages."""
