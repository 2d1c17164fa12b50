"""Number Cruncher. Its pages are in templates/games/cruncher/ and static/js/games/cruncher/."""
