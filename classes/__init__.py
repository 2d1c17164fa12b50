"""What a class adds to a room: its list of pupils, and lessons."""
