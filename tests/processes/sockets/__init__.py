"""Play over real sockets, on one process or several."""
