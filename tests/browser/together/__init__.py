"""Several people in a room."""
