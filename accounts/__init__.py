"""Players, guests and their names."""
