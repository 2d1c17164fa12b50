"""What the hub needs of a socket."""

from typing import Protocol

from accounts.devices.sessions import Identity
from core.refusals import Refusal


class Socket(Protocol):
    """An open socket, as the hub needs it."""

    identity: Identity
    #: Where links that this player shares should point.
    origin: str
    #: The language that its player has picked, or "". The hub keeps it up to date.
    picked_language: str

    @property
    def language(self) -> str: ...

    async def push(self, frame: str) -> None: ...

    async def turn_away(self, refusal: Refusal) -> None: ...

    async def send_away(self) -> None:
        """Answer the request under way, if there is one, and tell the client to reconnect."""
