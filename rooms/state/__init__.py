"""Reading rooms, races and their results. Nothing here writes."""
