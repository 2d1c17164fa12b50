"""Ladder, a third game that exists only in the tests, to show what adding a game takes.

`python -m tests.games.toy` is `dicehop` with it registered."""
