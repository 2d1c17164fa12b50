"""Fixing a race's standings: once, by whichever process first sees that it is over."""

from datetime import datetime

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.models import Game
from games.replay import as_of
from games.starting import locked
from games.visibility import standing_of
from rooms.absence import GRACE, Attendance
from rooms.changes import announce, lock_room
from rooms.entries import entries_of, release_unplayed
from rooms.models import Entry, Race, Room, Seat
from rooms.standings import over_at, places


@transaction.atomic
def settle_race(room_id: int) -> None:
    """Settle the room's race if it is over. Any process may call this, at any time."""
    still_running(lock_room(room_id))


def settle_overdue_races() -> None:
    """Settle the races that may have nobody left to notice: out of time, or deserted."""
    now = timezone.now()
    ended = Entry.objects.filter(race=OuterRef("pk"), game__ended_at__isnull=False)
    around = Seat.objects.filter(
        Q(away_since=None) | Q(away_since__gt=now - GRACE), room=OuterRef("room")
    )
    deserted = Exists(ended) & ~Exists(around)
    overdue = Race.objects.filter(Q(ends_at__lte=now) | deserted, settled_at=None)
    for room_id in list(overdue.values_list("room", flat=True)):
        settle_race(room_id)


def still_running(room: Room) -> Race | None:
    """Return the race that a locked room is running, having first settled one that is over."""
    race = room.running_race()
    if race is None:
        return None
    now = timezone.now()
    instant = over_at(race, entries_of(race), Attendance(room, now))
    if instant > now:
        return race
    # A kick or an arrival can end a race, and must not undo what was played before it.
    fix_standings(room, race, min(race.ends_at, max(instant, room.used_at)))
    return None


def fix_standings(room: Room, race: Race, instant: datetime | None = None) -> None:
    """Write the results as they stood at `instant`, or as they stand now."""
    games = locked(Game.objects.filter(entries__race=race))
    # Read after the locks are held, so that it is later than every move already stored.
    now = timezone.now()
    race.settled_at = instant = instant or now
    race.save(update_fields=["settled_at"])

    entries = entries_of(race)
    finals = {entry.game_id: as_of(entry.game, instant) for entry in entries}
    place_of = places(finals.values())
    for entry in entries:
        entry.result = msgspec.to_builtins(standing_of(finals[entry.game_id]))
        entry.place = place_of[entry.game_id]
    Entry.objects.bulk_update(entries, ["result", "place"])

    release_unplayed(race, games)
    if race.deal.date is None:
        race.deal.revealed_at = now
        race.deal.save(update_fields=["revealed_at"])
    announce(room)
