"""Whether a room's next race is on today's daily or on fresh dice."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date

from django.db.models import F

from games.rules.contract import Status
from rooms.models import DealChoice, Seat

#: The status of each member's game on the daily of a room's mode, if they have begun it.
DailyPlay = Mapping[str, str]


def daily_play(room_ids: Collection[int], day: date) -> dict[int, DailyPlay]:
    begun = Seat.objects.filter(
        room__in=room_ids,
        player__games__deal__date=day,
        player__games__deal__mode=F("room__mode"),
        player__games__seq__gt=0,
    )
    play: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for room_id, player_id, status in begun.values_list("room", "player", "player__games__status"):
        play[room_id][player_id] = status
    return {room_id: play[room_id] for room_id in room_ids}


def next_deal(choice: str, racer_ids: Collection[str], play: DailyPlay) -> DealChoice:
    statuses = [play.get(player_id) for player_id in racer_ids]
    if choice == DealChoice.AUTO:
        spent = any(statuses)
    elif choice == DealChoice.DAILY:
        spent = bool(statuses) and all(status not in (None, Status.PLAYING) for status in statuses)
    else:
        spent = True
    return DealChoice.FRESH if spent else DealChoice.DAILY
