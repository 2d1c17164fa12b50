"""Reading deals and games. Nothing here writes."""
