"""Who is connected. A seat is online while a running process holds a socket for it."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rooms.actions.saving import save_and_announce, save_as_online
from rooms.locks import lock_rooms
from rooms.models import Lease, Presence, Room

LEASE_LIFE = timedelta(seconds=8)


@transaction.atomic
def restore_presence(room_id: int, player_id: str, presence: Presence) -> None:
    """Put back a presence that was cleared because its process stalled and its lease lapsed."""
    for room in lock_rooms(Room.objects.filter(pk=room_id)):
        for seat in room.seats.active().filter(player=player_id):
            save_as_online(seat, presence)
            save_and_announce(room, only_presence=True)


def end_presences(presence_ids: Collection[str]) -> None:
    _clear(Presence.objects.filter(pk__in=presence_ids))


def renew_lease(lease_id: str, players: int = 0) -> None:
    """Keep this process's lease alive, and clear up after every process that has died."""
    now = timezone.now()
    lease = Lease.objects.alive().filter(pk=lease_id)
    with transaction.atomic():  # On SQLite only a transaction is given a turn among the moves.
        if not lease.update(expires_at=now + LEASE_LIFE, players=players):
            Lease(pk=lease_id, started_at=now, expires_at=now + LEASE_LIFE, players=players).save()
    lapsed = Lease.objects.filter(expires_at__lte=now)
    # After a crash at night, a teacher has been away since then, and not since the morning's start.
    if died_at := max(lapsed.values_list("expires_at", flat=True), default=None):
        lapsed.delete()
    if (orphans := Presence.objects.exclude(lease_id__in=Lease.objects.values("pk"))).exists():
        _clear(orphans, since=died_at)


def release_lease(lease_id: str) -> None:
    _clear(Presence.objects.filter(lease_id=lease_id))
    Lease.objects.filter(pk=lease_id).delete()


@transaction.atomic
def _clear(presences: QuerySet[Presence], since: datetime | None = None) -> None:
    rooms = lock_rooms(Room.objects.filter(pk__in=presences.values("seat__room")))
    presences.filter(seat__room__in=rooms).delete()
    for room in rooms:
        gone = room.seats.filter(away_since=None, presences=None)
        if gone.update(away_since=since or timezone.now()):
            save_and_announce(room, only_presence=True)
