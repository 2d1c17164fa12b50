"""Giving up a seat, while keeping what the room's results need. Callers hold the room's lock."""

from datetime import datetime

from django.utils import timezone

from core import clock
from games.models import Game
from rooms.models import Entry, Level, PastLevel, Role, Seat


def vacate(seat: Seat) -> None:
    """Free the seat of a member who leaves."""
    if seat.is_screen or not _has_results(seat):
        seat.delete()
        for model in (Level, PastLevel):
            model.objects.filter(room=seat.room_id, player=seat.player_id).delete()
    else:
        unseat(seat, Role.LEFT)
        _record_stay(seat, until=timezone.now())


def bar(seat: Seat) -> None:
    """Keep a player out. Today's dailies no longer count here, but earlier days' stand."""
    midnight = clock.start_of(clock.today())
    if seat.is_active and seat.taken_at < midnight:
        _record_stay(seat, until=midnight)
    seat.stays.filter(left_at__gt=midnight).update(left_at=midnight)
    unseat(seat, Role.REMOVED)


def unseat(seat: Seat, role: str) -> None:
    seat.presences.all().delete()
    seat.role, seat.away_since = role, timezone.now()
    seat.save()


def _record_stay(seat: Seat, until: datetime) -> None:
    """Coming back on the day of leaving carries a stay on, so a seat gains one a day at most."""
    morning = clock.start_of(clock.day_of(seat.taken_at))
    if not seat.stays.filter(left_at__gte=morning).update(left_at=until):
        seat.stays.create(taken_at=seat.taken_at, left_at=until)


def _has_results(seat: Seat) -> bool:
    entries = Entry.objects.filter(race__room=seat.room_id, player=seat.player_id)
    dailies = Game.objects.filter(player=seat.player_id, deal__date__isnull=False)
    morning = clock.start_of(clock.day_of(seat.taken_at))
    return entries.exists() or seat.stays.exists() or dailies.filter(began_at__gte=morning).exists()
