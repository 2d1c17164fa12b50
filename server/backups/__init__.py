"""Backups: one SQLite file that holds a whole installation, whichever database it runs on."""
