"""Seeds chosen ahead of time by another process, so that nobody waits for the panel."""
