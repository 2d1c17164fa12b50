"""Whether a room's next race is on today's daily or on fresh dice."""

from collections.abc import Collection

from games.engine.rules import Status
from rooms.models import DealChoice
from rooms.state.sql import DailyPlay


def next_deal(choice: str, racer_ids: Collection[str], play: DailyPlay) -> DealChoice:
    statuses = [play.get(player_id) for player_id in racer_ids]
    if choice == DealChoice.AUTO:
        spent = any(statuses)
    elif choice == DealChoice.DAILY:
        spent = bool(statuses) and all(status not in (None, Status.PLAYING) for status in statuses)
    else:
        spent = True
    return DealChoice.FRESH if spent else DealChoice.DAILY
