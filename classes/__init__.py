"""What a class adds to a room: its pupils, its teachers, and lessons."""
