"""The order of a race, and the moment when it is over."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from math import inf
from typing import Protocol, TypeVar

from games.models import Game
from games.rules.contract import Status
from rooms.absence import Attendance
from rooms.models import Entry, Race


class HasPlace(Protocol):
    @property
    def place(self) -> int | None: ...


P = TypeVar("P", bound=HasPlace)


def places(games: Iterable[Game]) -> dict[str, int]:
    """Map the id of each game of one deal to its place. Equal results share one: 1, 1, 3."""
    results = {game.pk: _result(game) for game in games if not game.void}
    first_with: dict[tuple[float, ...], int] = {}
    for place, result in enumerate(sorted(results.values()), start=1):
        first_with.setdefault(result, place)
    return {game_id: first_with[result] for game_id, result in results.items()}


def by_place(racers: Iterable[P]) -> list[P]:
    """Put those without a place last, and keep the order of equals."""
    return sorted(racers, key=lambda racer: racer.place or inf)


def _result(game: Game) -> tuple[float, ...]:
    if game.status == Status.WON:
        return 0, game.count, inf if game.final_ms is None else game.final_ms
    return 1, *game.deal.rules.shortfall(game.position)


def over_at(race: Race, entries: Sequence[Entry], attendance: Attendance) -> datetime:
    """Return when the race was over, or when it will be if nobody does anything more."""
    endings = [entry.game.ended_at for entry in entries if entry.game.ended_at]
    if not endings:
        return race.ends_at

    def out_at(entry: Entry) -> datetime:
        ways_out = entry.game.ended_at, entry.left_at, attendance.absent_from(entry.player_id)
        return min(filter(None, ways_out), default=race.ends_at)

    return min(race.ends_at, max(min(endings), *map(out_at, entries)))
