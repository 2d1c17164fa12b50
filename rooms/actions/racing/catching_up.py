"""The steps that a room takes by itself. Whichever process first reads the room takes them.

Each follows from what is stored and the clock, and is checked again under the room's lock, so it
happens once however many processes notice it, and whichever of them dies.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rooms.actions.racing.matches import end_any_match
from rooms.actions.racing.settlement import BETWEEN_RACES, settle_and_get_running_race
from rooms.actions.racing.starting import start_race
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_room
from rooms.models import Match, Race, Room
from rooms.state.attendance import Attendance, race_clock
from rooms.state.due import is_last_call_due, is_next_race_due
from rooms.state.snapshot import Snapshot, read_room
from rooms.state.sql import entries_of, latest_race, match_of

SHORTEST_LAST_CALL = timedelta(seconds=30)
#: Whoever comes in after this has not come back for the rest of the match.
MATCH_ABANDONED = timedelta(hours=1)


def catch_up_and_read_room(room_id: int) -> Snapshot:
    """Return the room as it is now, having first taken every step that is due."""
    if snapshot := read_room(room_id):
        return snapshot
    _take_a_step(room_id)
    return catch_up_and_read_room(room_id)


@transaction.atomic
def _take_a_step(room_id: int) -> None:
    """Only one, since a transaction could not lock two races' games in order."""
    room = lock_room(room_id)
    race = latest_race(room)
    if race and race.settled_at is None:
        if settle_and_get_running_race(room):
            _give_last_call(room, race)
    elif race and (match := match_of(race)):
        _go_on_with(room, match, race.leg + 1)


def _give_last_call(room: Room, race: Race) -> None:
    entries, attendance = entries_of(race), Attendance(room, timezone.now())
    if is_last_call_due(room, race, entries, attendance):
        race.last_call_at = now = race_clock((entry.game for entry in entries), attendance.now)
        race.ends_at = min(race.ends_at, now + max(SHORTEST_LAST_CALL, (now - race.starts_at) / 2))
        race.save(update_fields=["last_call_at", "ends_at"])
        save_and_announce(room)


def _go_on_with(room: Room, match: Match, leg: int) -> None:
    now = timezone.now()
    if not (match.next_at and is_next_race_due(match, Attendance(room, now))):
        return
    late = now - match.next_at
    if late > MATCH_ABANDONED:
        end_any_match(room)
    elif late > BETWEEN_RACES:  # The room or the server was away. The others are on their way back.
        match.next_at = now + BETWEEN_RACES
        match.save()
        save_and_announce(room)
    else:
        match.next_at = None
        match.save()
        start_race(room, match, leg)
