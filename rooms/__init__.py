"""Rooms, their seats and their races."""
