"""The order of results, for races, a room's dailies, challenges and tables of wins.

Leaderboards sort in SQL, by their indexes, and use only `shared_places`.
"""

from collections.abc import Hashable, Iterable
from math import inf
from typing import Protocol, TypeVar

from games.engine.rules import Status
from games.models import Game


class HasPlace(Protocol):
    @property
    def place(self) -> int | None: ...


P = TypeVar("P", bound=HasPlace)


def places(games: Iterable[Game]) -> dict[str, int]:
    """Map the id of each game of one deal to its place. A void game has none."""
    ordered = sorted((_sort_key(game), game.pk) for game in games if not game.void)
    shared = shared_places(key for key, _pk in ordered)
    return {pk: place for (_key, pk), place in zip(ordered, shared, strict=True)}


def shared_places(ordered: Iterable[Hashable]) -> list[int]:
    """Number results that are in order, best first. Equal ones share a place: 1, 1, 3."""
    first: dict[Hashable, int] = {}
    return [first.setdefault(result, place) for place, result in enumerate(ordered, start=1)]


def by_place(racers: Iterable[P]) -> list[P]:
    """Put those without a place last, and keep the order of equals."""
    return sorted(racers, key=lambda racer: racer.place or inf)


def _sort_key(game: Game) -> tuple[float, ...]:
    """Wins come first, by count and then time. The game's rules order the rest."""
    if game.status == Status.WON:
        return 0, game.count, inf if game.final_ms is None else game.final_ms
    return 1, *game.deal.rules.shortfall(game.position)
