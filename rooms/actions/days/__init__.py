"""Keeping what a room's days and weeks are worked out from, and what they came to."""
