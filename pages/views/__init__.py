"""Home, the archive, a game's review, the web manifest and the error pages."""
