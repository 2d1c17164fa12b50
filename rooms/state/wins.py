"""A room's table of wins: who has won the most races and dailies."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from accounts.models import Player
from core import clock
from games.engine.rules import Status
from games.models import Game
from rooms.models import Entry, Room
from rooms.state.dailies import daily_results
from rooms.state.labels import Labels


@dataclass(frozen=True)
class Wins:
    name: str
    races: int
    dailies: int

    @property
    def total(self) -> int:
        return self.races + self.dailies


def count_wins(room: Room) -> list[Wins]:
    """Count by label, since a pupil is a new guest in every lesson. The banned are not listed."""
    races, dailies = _race_wins(room), Counter[str]() if room.is_class else _daily_wins(room)
    rows = [Wins(name, races[name], dailies[name]) for name in races + dailies]
    return sorted(rows, key=lambda row: (-row.total, row.name))


def _race_wins(room: Room) -> Counter[str]:
    """Count races on fresh dice against another person.

    A class counts only what was raced in it, so there a daily is a race like any other. One game
    can come first in several races on a daily, and is one win.
    """
    counted = room.races.all() if room.is_class else room.races.filter(deal__date=None)
    contested = counted.annotate(n=Count("entries")).filter(n__gt=1)
    firsts = Entry.objects.filter(race__in=contested.values("pk"), place=1, result__status="won")
    listed = firsts.exclude(player__in=Player.objects.banned()).select_related("player")
    labels = Labels(room)
    return Counter({entry.game_id: labels.of_racer(entry) for entry in listed}.values())


def _daily_wins(room: Room) -> Counter[str]:
    """Count the dailies whose day is over."""
    days = {"deal__date__gte": clock.day_of(room.made_at), "deal__date__lt": clock.today()}
    won = Game.objects.filter(status=Status.WON, **days).defer("state", "last", "track")
    banned = set(Player.objects.banned().values_list("pk", flat=True))
    return Counter(
        result.name
        for results in daily_results([room], won)[room.pk].values()
        for result in results
        if result.place == 1 and result.game.player_id not in banned
    )
