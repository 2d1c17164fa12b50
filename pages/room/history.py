"""A room's results, gathered from its races and from its members' dailies."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import inf

from django.db.models import Count, QuerySet

from accounts.models import Player
from core import clock
from games.models import Game
from games.results import by_place, places
from rooms.models import Entry, Race, Room, Seat
from rooms.namesakes import tell_apart
from stats.models import LeaderboardEntry


@dataclass(frozen=True)
class Result:
    name: str
    game: Game
    place: int | None


@dataclass(frozen=True)
class Wins:
    name: str
    races: int
    dailies: int

    @property
    def total(self) -> int:
        return self.races + self.dailies


def members_of(rooms: Sequence[Room]) -> QuerySet[Seat]:
    seats = Seat.objects.held().filter(room__in=rooms).select_related("player")
    return seats.exclude(player__in=Player.objects.banned().values("pk"))


def results_on(day: date, rooms: Sequence[Room]) -> dict[int, dict[str, list[Result]]]:
    """Map each room and mode to its members' games on the day's daily, raced or played alone."""
    seats = members_of(rooms)
    games = Game.objects.filter(
        deal__date=day, seq__gt=0, void=False, player__in=seats.values("player")
    )
    by_player: defaultdict[str, list[Game]] = defaultdict(list)
    for game in games.select_related("deal"):
        by_player[game.player_id].append(game)

    boards: defaultdict[tuple[int, str], list[tuple[str, Game]]] = defaultdict(list)
    for room in rooms:
        for player_id, name in tell_apart(s for s in seats if s.room_id == room.pk).items():
            for game in by_player[player_id]:
                boards[room.pk, game.deal.mode].append((name, game))

    results: dict[int, dict[str, list[Result]]] = {room.pk: {} for room in rooms}
    for (room_id, mode), played in boards.items():
        place_of = places(game for _name, game in played if game.ended_at)
        rows = [Result(name, game, place_of.get(game.pk)) for name, game in played]
        results[room_id][mode] = by_place(rows)
    return results


def past_races(room: Room) -> QuerySet[Race]:
    races = room.races.filter(settled_at__isnull=False).select_related("deal").order_by("-number")
    return races.prefetch_related("entries__player", "bots")


def name_apart(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Give one race's entries, in the order of entering, the names that its standings showed."""
    names = tell_apart(entries)
    for entry in entries:
        entry.alias = names[entry.player_id]
    return entries


def table_of_wins(room: Room) -> list[Wins]:
    """Count fresh races won against another person, and dailies won once their day is over."""
    # A class counts only what was raced in it, so a daily raced there is a race like any other.
    counted = room.races.all() if room.is_class else room.races.filter(deal__date=None)
    contested = counted.annotate(n=Count("entries")).filter(n__gt=1)
    winners = Entry.objects.filter(race__in=contested.values("pk"), place=1, result__status="won")
    seats = list(members_of([room]))
    wins = list(winners.exclude(player__in=Player.objects.banned()).select_related("player"))
    names = tell_apart([*seats, *wins])
    dailies = _daily_wins(room, seats)

    races: Counter[str] = Counter()
    for entry in wins:
        # A pupil is a new guest in every lesson, and the same name on the list.
        key = entry.alias if room.is_class and entry.alias else entry.player_id
        names.setdefault(key, str(entry))
        races[key] += 1
    rows = [Wins(names[key], races[key], dailies[key]) for key in races + dailies]
    return sorted(rows, key=lambda row: (-row.total, row.name))


def _daily_wins(room: Room, seats: list[Seat]) -> Counter[str]:
    """A newcomer's old dailies take no win from those who were in the room at the time."""
    joined = {seat.player_id: clock.day_of(seat.taken_at) for seat in seats}
    days = LeaderboardEntry.objects.filter(
        player__in=[] if room.is_class else list(joined),
        count__isnull=False,
        day__gte=clock.day_of(room.made_at),
        day__lt=clock.today(),
    )
    wins: Counter[str] = Counter()
    for _daily, group in groupby(days.order_by("day", "mode"), key=lambda e: (e.day, e.mode)):
        results = {
            e.player_id: (e.count, inf if e.elapsed_ms is None else e.elapsed_ms)
            for e in group
            if e.day >= joined[e.player_id]
        }
        wins.update(player for player, result in results.items() if result == min(results.values()))
    return wins
