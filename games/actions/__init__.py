"""Dealing, starting games, moving and hinting: the changes that players make."""
