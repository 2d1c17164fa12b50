"""Counting a room's old dailies ahead of time, so that its table of wins reads only recent ones."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Q

from core import clock
from games.registry import MODES
from rooms.locks import lock_rooms
from rooms.models import PastWins, Room
from rooms.state.results.wins import daily_wins_before, past_wins_of

#: Yesterday's daily can still be won, and another machine's clock may be a little behind.
STILL_OPEN = timedelta(days=2)
WORTH_COUNTING = timedelta(days=7)
GAMES_AT_ONCE = 300


@transaction.atomic
def count_more_past_wins() -> bool:
    """Count the next few days of one room that is behind, and say whether there was one."""
    closed = clock.today() - STILL_OPEN
    due = closed - WORTH_COUNTING
    never_counted = Q(past_wins=None, made_at__lt=clock.start_of(due))
    behind = Room.objects.counting_dailies().filter(never_counted | Q(past_wins__until__lt=due))
    rooms = lock_rooms(Room.objects.filter(pk__in=list(behind.values_list("pk", flat=True)[:1])))
    for room in rooms:
        past, games_a_day = past_wins_of(room), len(MODES) * (room.seats.count() or 1)
        until = min(closed, past.until + timedelta(days=GAMES_AT_ONCE // games_a_day or 1))
        past.counts, past.until = daily_wins_before(room, past, until), until
        past.save()
    return bool(rooms)


def forget_past_wins(rooms: Iterable[Room], changed_on: date = date.min) -> None:
    """Have locked rooms' wins counted again, if they include a day whose results have changed."""
    PastWins.objects.filter(room__in=rooms, until__gt=changed_on).delete()
