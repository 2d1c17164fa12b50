"""Points, tables and awards, worked out from places. Nothing here reads the database."""
