"""Whom a whole class may be told about by name, so that nobody is shown up."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from games.engine.rules import Status
from rooms.state.wire import Row

LAST_PLACE_NAMED = 3


class Placing(Protocol):
    @property
    def place(self) -> int | None: ...

    @property
    def status(self) -> str | None: ...


P = TypeVar("P", bound=Placing)


def class_leaders(racers: Sequence[P], may_pass: Callable[[P], int] = lambda _: 0) -> list[P]:
    """Return the winners in the first three places, but never more than half of the racers.

    Any more would tell the class who came last. Racers who tie are named together or not at all.
    `may_pass` counts those who could yet finish ahead of a racer, and they are taken to do so.
    """
    named: list[P] = []
    for place in range(1, LAST_PLACE_NAMED + 1):
        tied = [racer for racer in racers if racer.place == place and racer.status == Status.WON]
        passing = max(map(may_pass, tied), default=0)
        if place + passing > LAST_PLACE_NAMED or len(named + tied) + passing > len(racers) // 2:
            break
        named += tied
    return named


def safe_leaders(rows: Sequence[Row]) -> list[Row]:
    """The first to finish may end up last, and a name once shown cannot be taken back."""
    playing = [row for row in rows if row.place is None and not row.void]

    def may_pass(winner: Row) -> int:
        # At the same distance from par, only a game played earlier can still be beaten on time.
        to_beat = (winner.over_par or 0) + winner.earlier
        return sum(row.least - (row.par or 0) < to_beat for row in playing)

    return class_leaders(rows, may_pass)
