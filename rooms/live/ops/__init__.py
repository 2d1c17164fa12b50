"""What each request does: a module for each topic, of thin callers of the named actions."""

# Importing these fills the table.
from rooms.live.ops import coaching, games, hosting, rooms, watching  # noqa: F401
from rooms.live.ops.table import HANDLERS, Client

__all__ = ["HANDLERS", "Client"]
