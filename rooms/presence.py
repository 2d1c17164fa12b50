"""Who is connected. A seat is online while a living process holds a socket for it."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from core.db.sql import run, select
from rooms.changes import announce, lock_rooms
from rooms.models import SEATS, Lease, Presence, Room, Seat

LEASE_LIFE = timedelta(seconds=8)

_ARRIVE = """
    INSERT INTO rooms_presence (id, seat_id, lease_id) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING
"""


@dataclass(frozen=True)
class Visit:
    """One socket's stay in one room."""

    id: str
    lease_id: str


def arrive(seat: Seat, visit: Visit) -> None:
    """Save a seat as online. The caller holds the room's lock, and announces it."""
    seat.away_since = None
    if seat.pk:
        SEATS.update([seat])
    else:
        seat.save()
    run(_ARRIVE, visit.id, seat.pk, visit.lease_id)


@transaction.atomic
def restore_visit(room_id: int, player_id: str, visit: Visit) -> None:
    """Undo the clearing of a visit whose process had only stalled."""
    for room in lock_rooms(Room.objects.filter(pk=room_id)):
        for seat in room.seats.held().filter(player=player_id):
            arrive(seat, visit)
            announce(room)


def end_visits(visit_ids: Collection[str]) -> None:
    _clear(Presence.objects.filter(pk__in=visit_ids))


def renew_lease(lease_id: str, players: int = 0) -> None:
    """Keep this process's lease alive, and clear up after every process that has died."""
    now = timezone.now()
    lease = Lease.objects.alive().filter(pk=lease_id)
    if not lease.update(expires_at=now + LEASE_LIFE, players=players):
        Lease(pk=lease_id, started_at=now, expires_at=now + LEASE_LIFE, players=players).save()
    if (lapsed := Lease.objects.filter(expires_at__lte=now)).exists():
        lapsed.delete()
    if (orphans := Presence.objects.exclude(lease_id__in=Lease.objects.values("pk"))).exists():
        _clear(orphans)


def release_lease(lease_id: str) -> None:
    end_visits(visits_under(lease_id))
    Lease.objects.filter(pk=lease_id).delete()


def visits_under(lease_id: str) -> set[str]:
    return {pk for (pk,) in select("id", "FROM rooms_presence WHERE lease_id = %s", lease_id)}


@transaction.atomic
def _clear(presences: QuerySet[Presence]) -> None:
    rooms = lock_rooms(Room.objects.filter(pk__in=presences.values("seat__room")))
    presences.filter(seat__room__in=rooms).delete()
    for room in rooms:
        if room.seats.filter(away_since=None, presences=None).update(away_since=timezone.now()):
            announce(room)
