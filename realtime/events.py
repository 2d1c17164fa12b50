"""What a transaction has to tell the sockets, and its way from any thread to the hub.

An event is only a hint. If one is lost, the hub's sweep finds the change in the database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction
from msgspec import Struct

from games.visibility import Standing


class GameMoved(Struct, frozen=True):
    """A game's standing after a move, for a room in which it is being raced."""

    room: int
    standing: Standing


class Reaction(Struct, frozen=True):
    room: int
    player: str
    reaction: str


class Event(Struct, frozen=True, omit_defaults=True):
    moves: list[GameMoved] = []
    reactions: list[Reaction] = []
    #: The ids of rooms to read again.
    rooms: list[int] = []
    #: The ids of players whose right to a socket may have changed.
    players: list[str] = []


#: Thread-safe callbacks, one for each running hub. A management command has none.
listeners: list[Callable[[Event], object]] = []

_outbox: ContextVar[list[Event] | None] = ContextVar("outbox", default=None)


def publish_on_commit(event: Event) -> None:
    transaction.on_commit(lambda: _post(event))


@contextmanager
def collecting_events(outbox: list[Event]) -> Iterator[None]:
    """Keep this thread's events in `outbox`, so that the reply can go out before the broadcast."""
    token = _outbox.set(outbox)
    try:
        yield
    finally:
        _outbox.reset(token)


def _post(event: Event) -> None:
    if (outbox := _outbox.get()) is not None:
        outbox.append(event)
    else:
        for listener in listeners:
            listener(event)
