"""The goal that a class races towards together: a little more than it has managed lately."""

import msgspec

from games.engine.rules import Status
from games.registry import MODES
from games.visibility import Standing
from rooms.models import Entry, Room

RECENT_RACES = 3
#: Races further back than this are not looked at, so a start takes no longer as a class ages.
LOOKS_BACK = 30
FIRST_SHARE = 0.7
STRETCH = 0.03
LOWEST_SHARE = 0.3
#: Short of everything, so that no one pupil can be the reason why the class missed it.
HIGHEST_SHARE = 0.9


def next_goal_share(room: Room, mode: str) -> float:
    """Return the share of everyone's `winning_carrots` to aim for in the mode's game."""
    same_game = [each.key for each in MODES[mode].game.modes]
    lately = room.races.filter(number__gt=room.race_number - LOOKS_BACK, deal__mode__in=same_game)
    played = lately.filter(entries__result__seq__gt=0).distinct().order_by("-number")
    races = list(played.values_list("pk", flat=True)[:RECENT_RACES])
    entries = Entry.objects.filter(race__in=races, place__isnull=False)
    gathered = possible = 0
    for stored, own_mode in entries.values_list("result", "game__deal__mode"):
        result = msgspec.convert(stored, Standing)
        for_a_win = MODES[own_mode].rules.winning_carrots
        # Release 0.1.0 stored no extra carrots, not even for a win.
        at_least = for_a_win if result.status is Status.WON else 0
        gathered += max(result.done + result.extra_carrots, at_least)
        possible += for_a_win
    if not possible:
        return FIRST_SHARE
    return min(HIGHEST_SHARE, max(LOWEST_SHARE, gathered / possible + STRETCH))
