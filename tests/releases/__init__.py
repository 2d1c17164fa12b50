"""What each release stored, and the proof that this one still opens it."""
