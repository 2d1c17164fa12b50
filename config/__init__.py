"""Settings, the environment, and the entry points: the command, ASGI and the URLs."""
