"""A friends' room's days and weeks: its daily's results, the week's table, and its streak."""
