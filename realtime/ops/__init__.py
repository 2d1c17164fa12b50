"""What each request does: a module for each topic, of thin callers of the named actions."""

# Importing these registers their handlers.
from realtime.ops import classes, coach, games, members, races, rooms, spectating  # noqa: F401
from realtime.ops.registry import HANDLERS, Client

__all__ = ["HANDLERS", "Client"]
