"""Starting, pausing and ending matches, for the host or, while the host is away, a stand-in."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from rooms.actions.racing.races import lock_to_start
from rooms.actions.racing.settlement import BETWEEN_RACES, end_any_race, settle_and_get_running_race
from rooms.actions.racing.starting import start_race
from rooms.actions.saving import save_and_announce
from rooms.models import Room
from rooms.permissions import lock_as_host
from rooms.state.sql import unfinished_match

FEWEST_RACES, MOST_RACES = 2, 9
#: The least warning that everyone gets when a paused match goes on.
AFTER_A_PAUSE = timedelta(seconds=2)


def start_match_as_host(
    player_id: str, room_id: int, modes: list[str], minutes: int | None = None
) -> None:
    """`minutes` limits each race. Without it, the room's own limit does."""
    with lock_to_start(player_id, room_id) as room:
        limit = timedelta(minutes=minutes) if minutes else room.time_limit
        number = room.matches.aggregate(last=Max("number", default=0))["last"] + 1
        start_race(room, room.matches.create(number=number, modes=modes, time_limit=limit), leg=1)


@transaction.atomic
def pause_match_as_host(player_id: str, room_id: int, paused: bool) -> None:
    """A race that is running goes on, and the match waits after it."""
    room = lock_as_host(player_id, room_id, or_stand_in=True)
    match = unfinished_match(room)
    if match is None:
        raise Refusal(Code.RACE_NOT_RUNNING, _("No match is being played."))
    if match.paused != paused:
        match.paused, now = paused, timezone.now()
        if match.next_at:
            match.next_at = min(max(match.next_at, now + AFTER_A_PAUSE), now + BETWEEN_RACES)
        match.save()
        save_and_announce(room)


@transaction.atomic
def end_match_as_host(player_id: str, room_id: int) -> None:
    end_any_match(lock_as_host(player_id, room_id, or_stand_in=True))


def end_any_match(room: Room) -> None:
    """End a locked room's match as it stands, with any race that is running."""
    settle_and_get_running_race(room)  # If its last race is over already, that one counts double.
    if match := unfinished_match(room):
        match.ended_at, match.is_cut_short = timezone.now(), True
        match.next_at, match.paused = None, False
        match.save()
        end_any_race(room)
        save_and_announce(room)
