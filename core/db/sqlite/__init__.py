"""A database engine: Django's own for SQLite, with threads that take turns to write."""
