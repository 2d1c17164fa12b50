"""What one transaction has to tell the sockets, and its way from any thread to the hub.

News is only a hint. Whatever is lost of it, the hub's sweep finds in the database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import transaction
from msgspec import Struct

from games.visibility import Standing


class Lane(Struct, frozen=True):
    room: int
    standing: Standing


class Reaction(Struct, frozen=True):
    room: int
    player: str
    reaction: str


class News(Struct, frozen=True, omit_defaults=True):
    lanes: list[Lane] = []
    reactions: list[Reaction] = []
    #: The ids of rooms to read again.
    rooms: list[int] = []
    #: The ids of players whose right to a socket may have changed.
    players: list[str] = []


#: Thread-safe callbacks, one for each running hub. A management command has none.
listeners: list[Callable[[News], object]] = []

_outbox: ContextVar[list[News] | None] = ContextVar("outbox", default=None)


def post_on_commit(news: News) -> None:
    transaction.on_commit(lambda: _post(news))


@contextmanager
def held_in(outbox: list[News]) -> Iterator[None]:
    """Hold this thread's news back, so that the reply can go out before the broadcast."""
    token = _outbox.set(outbox)
    try:
        yield
    finally:
        _outbox.reset(token)


def _post(news: News) -> None:
    if (outbox := _outbox.get()) is not None:
        outbox.append(news)
    else:
        for listener in listeners:
            listener(news)
