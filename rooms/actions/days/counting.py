"""Storing the points of days that can no longer be played, so that reads need only the last few."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from core import clock
from rooms.locks import lock_rooms
from rooms.models import CountedDays, DayPoints, Room
from rooms.scoring.weeks import STREAK_PLAYERS, days_from, streak_after
from rooms.state.days.results import Days, read_days
from rooms.state.days.weeks import first_day_of

#: Another machine's clock may be a little behind.
CLOCKS_DIFFER_BY = timedelta(hours=1)
ROOMS_AT_ONCE = 10
GAMES_AT_ONCE = 300


def count_more_days() -> bool:
    """Count the next days of a few rooms that are behind, and say whether there were any."""
    open_from = _first_open_day()
    never_counted = Q(counted_days=None, made_at__lt=clock.start_of(open_from))
    behind = Room.objects.counting_dailies().filter(
        never_counted | Q(counted_days__until__lt=open_from)
    )
    room_ids = list(behind.values_list("pk", flat=True)[:ROOMS_AT_ONCE])
    for room_id in room_ids:
        count_next_days(room_id)
    return bool(room_ids)


@transaction.atomic
def count_next_days(room_id: int, *, afresh: bool = False) -> bool:
    """Count a few more of a room's days, or its first again. Say whether there were any."""
    for room in lock_rooms(Room.objects.filter(pk=room_id)):
        counted, _ = CountedDays.objects.get_or_create(
            room=room, defaults={"until": first_day_of(room)}
        )
        if afresh:
            room.day_points.all().delete()
            counted.until, counted.streak = first_day_of(room), 0
        most = GAMES_AT_ONCE // (room.seats.count() or 1) or 1
        dates = days_from(counted.until, _first_open_day())[:most]
        if dates:
            days = _store(room, dates)
            for day in dates:
                counted.streak = streak_after(counted.streak, days.players_on(day))
            counted.until = dates[-1] + timedelta(days=1)
        counted.save()
        return bool(dates)
    return False


def count_days_again(rooms: Iterable[Room], changed: Collection[date]) -> None:
    """Correct locked rooms' points and streaks, after their results on these days have changed."""
    for counted in CountedDays.objects.filter(room__in=rooms).select_related("room"):
        room = counted.room
        if dates := [day for day in changed if first_day_of(room) <= day < counted.until]:
            room.day_points.filter(date__in=dates).delete()
            _store(room, dates)
            counted.streak = _streak_before(room, counted.until)
            counted.save()


def merge_counted_days(rooms: Collection[Room], guest: Player, account: Player) -> None:
    """Call once the account has the games and seats of both.

    Only days on which both existed can come out differently. The rest just change their player.
    """
    has_both = Exists(account.day_points.filter(room=OuterRef("room"), date=OuterRef("date")))
    guest.day_points.exclude(has_both).update(player=account)
    both_since = clock.day_of(max(guest.joined_at, account.joined_at))
    played = account.games.filter(began_at__gte=clock.start_of(both_since))
    changed = {*played.values_list("deal__date", flat=True), *guest.day_points.dates("date", "day")}
    count_days_again(rooms, [day for day in changed if day])


def _first_open_day() -> date:
    """Yesterday's daily can still be won."""
    return clock.day_of(timezone.now() - CLOCKS_DIFFER_BY) - timedelta(days=1)


def _store(room: Room, dates: Collection[date]) -> Days:
    days = read_days({room: set(dates)}, timezone.now())[room.pk]
    DayPoints.objects.bulk_create(
        DayPoints(room=room, date=day, player_id=player_id, points=points)
        for day in dates
        for player_id, points in days.points_on(day).items()
    )
    return days


def _streak_before(room: Room, until: date) -> int:
    by_day = room.day_points.values("date").annotate(players=Count("pk"))
    kept_up = set(by_day.filter(players__gte=STREAK_PLAYERS).values_list("date", flat=True))
    streak = 0
    while until - timedelta(days=streak + 1) in kept_up:
        streak += 1
    return streak
