"""Number Cruncher. Its front end is under games/ in templates/ and in static/'s folders."""
