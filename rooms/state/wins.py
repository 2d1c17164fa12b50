"""A room's table of wins: who has won the most races and dailies."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, F

from accounts.models import Player
from core import clock
from games.engine.rules import Status
from games.models import Game
from games.results import places
from rooms.models import Entry, Room, Seat
from rooms.state.names import tell_apart
from rooms.state.results import members_of


@dataclass(frozen=True)
class Wins:
    name: str
    races: int
    dailies: int

    @property
    def total(self) -> int:
        return self.races + self.dailies


def count_wins(room: Room) -> list[Wins]:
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
    """Count each past daily only among the members who had joined by its day."""
    joined = {seat.player_id: clock.day_of(seat.taken_at) for seat in seats}
    won = Game.objects.filter(
        player__in=[] if room.is_class else list(joined),
        status=Status.WON,
        ranked=True,
        deal__date__gte=clock.day_of(room.made_at),
        deal__date__lt=clock.today(),
    )
    games = won.defer("state", "last", "track").annotate(day=F("deal__date")).order_by("deal")
    wins: Counter[str] = Counter()
    for _deal, group in groupby(games, key=lambda game: game.deal_id):
        counted = [game for game in group if game.day >= joined[game.player_id]]
        place_of = places(counted)
        wins.update(game.player_id for game in counted if place_of.get(game.pk) == 1)
    return wins
