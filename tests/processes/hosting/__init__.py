"""Installing, starting, stopping and watching a server."""
