"""Bunny. Its pages are in templates/games/bunny/ and static/js/games/bunny/."""
