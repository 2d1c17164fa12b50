"""Whether a room's next race is on today's daily or on fresh dice."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date

from core.db.sql import select
from games.engine.rules import Status
from rooms.models import DealChoice

#: The status of each member's game on the daily of a room's mode, if they have begun it.
DailyPlay = Mapping[str, str]

_BEGUN = """
    FROM rooms_room
    JOIN games_deal ON games_deal.mode = rooms_room.mode AND games_deal.date = %s
    JOIN rooms_seat ON room_id = rooms_room.id
    JOIN games_game ON deal_id = games_deal.id AND games_game.player_id = rooms_seat.player_id
    WHERE seq > 0 AND role != 'removed' AND rooms_room.id = ANY(%s)
"""


def daily_play(room_ids: Collection[int], day: date) -> dict[int, DailyPlay]:
    if not room_ids:
        return {}
    begun = select("room_id, rooms_seat.player_id, status", _BEGUN, day, list(room_ids))
    play: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for room_id, player_id, status in begun:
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
