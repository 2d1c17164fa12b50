"""Solved tables that are too large to work out at each start, such as Hard's."""
