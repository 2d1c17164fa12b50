"""Running the site: `serve` and its workers, the ASGI layer, health, metrics and backups."""
