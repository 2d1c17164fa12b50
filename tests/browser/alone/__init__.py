"""One person playing."""
