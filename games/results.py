"""The order of results, wherever they are compared.

| A game that is      | Is placed                                            |
|---------------------|------------------------------------------------------|
| Won                 | By count less par, then time, with untimed ones last |
| Won with hints      | Likewise, after every win without them               |
| Played, and not won | By the share that it finished, as its rules judge it |
| Never played        | Last. Quitting before any other move is not playing  |
| Void                | Nowhere                                              |

Who the player is, and whether they are still in the room, changes nothing.
"""

from collections.abc import Hashable, Iterable, Mapping
from math import inf
from typing import Protocol, TypeVar

from django.db.models import F, Q

from games.engine.rules import Status
from games.models import Game

#: `win_key` for a database, over rows that have a `count` and an `elapsed_ms`.
WIN_ORDER = (F("count").asc(), F("elapsed_ms").asc(nulls_last=True))


class HasPlace(Protocol):
    @property
    def place(self) -> int | None: ...


P = TypeVar("P", bound=HasPlace)
K = TypeVar("K")


def places(
    games: Iterable[Game], *, is_final: bool = False, pars: Mapping[int, int] | None = None
) -> dict[str, int]:
    """Map the ids of games to places. One still in play has none until `is_final`.

    Games on different deals need `pars`, by the deal's id.
    """
    counted = (game for game in games if not game.void and (is_final or game.ended_at))
    return rank({game.pk: _sort_key(game, pars[game.deal_id] if pars else 0) for game in counted})


def rank(keys: Mapping[K, tuple[float, ...]]) -> dict[K, int]:
    """Give games, racers or teams their places, the lowest key first."""
    ordered = sorted(keys, key=keys.__getitem__)
    return dict(zip(ordered, shared_places(keys[each] for each in ordered), strict=True))


def shared_places(ordered: Iterable[Hashable]) -> list[int]:
    """Number results that are in order, best first. Equal ones share a place: 1, 1, 3."""
    first: dict[Hashable, int] = {}
    return [first.setdefault(result, place) for place, result in enumerate(ordered, start=1)]


def by_place(racers: Iterable[P]) -> list[P]:
    """Put those without a place last, and keep the order of equals."""
    return sorted(racers, key=lambda racer: racer.place or inf)


def win_key(count: int, elapsed_ms: int | None) -> tuple[float, float]:
    return count, inf if elapsed_ms is None else elapsed_ms


def better_wins(count: int, elapsed_ms: int | None) -> Q:
    """Match the rows that `WIN_ORDER` puts strictly ahead of a win."""
    quicker = Q(elapsed_ms__isnull=False) if elapsed_ms is None else Q(elapsed_ms__lt=elapsed_ms)
    return Q(count__lt=count) | Q(quicker, count=count)


def _sort_key(game: Game, par: int) -> tuple[float, ...]:
    if game.status == Status.WON:
        return 0, game.hinted, *win_key(game.count - par, game.final_ms)
    if game.was_played:
        return 1, *game.deal.rules.shortfall(game.position)
    return (2,)
