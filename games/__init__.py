"""Deals, games and moves: the rules, stored and timed."""
