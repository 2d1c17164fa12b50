"""Races and matches, from their line-up and start to their settlement."""
