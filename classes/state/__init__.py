"""Reading a class. Nothing here writes."""
