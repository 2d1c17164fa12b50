"""What the rules of every game share. It is pure: no Django, clock, I/O or global randomness."""
