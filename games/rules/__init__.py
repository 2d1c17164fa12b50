"""The games as immutable values and pure functions: no Django, clock, I/O or global randomness."""
