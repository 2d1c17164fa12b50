"""Whom a whole class may be told about by name, so that nobody is shown up."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from games.engine.rules import Status

LAST_PLACE_NAMED = 3


class Placing(Protocol):
    @property
    def place(self) -> int | None: ...

    @property
    def status(self) -> str | None: ...


P = TypeVar("P", bound=Placing)


def class_leaders(racers: Sequence[P]) -> list[P]:
    """Return the winners in the first three places, but never more than half of the racers.

    Any more would tell the class who came last. Racers who tie are named together or not at all.
    """
    named: list[P] = []
    for place in range(1, LAST_PLACE_NAMED + 1):
        tied = [racer for racer in racers if racer.place == place and racer.status == Status.WON]
        if len(named) + len(tied) > len(racers) // 2:
            break
        named += tied
    return named
