"""Which games were played under a tap, so that they can be given to the right pupil."""

from django.db.models import QuerySet
from django.utils import timezone

from classes.models import Tap
from games.models import COUNTDOWN, Game
from rooms.models import Entry, Room


def lesson_entries(room: Room) -> QuerySet[Entry]:
    races = room.races.filter(number__gt=room.cleared_number)
    return Entry.objects.filter(race__in=races)


def games_under(room: Room, tap: Tap) -> list[Game]:
    """A game belongs to the tap on which it was begun. What the pupil played at home is on none."""
    entries = lesson_entries(room).filter(player=tap.player_id, earlier=False)
    raced = [e.game for e in entries.select_related("game__deal", "race") if _is_under(tap, e)]
    practice = _opened_under(tap).exclude(began_at__lt=tap.began_at)
    return list(dict.fromkeys([*raced, *practice]))


def homework_gone_on_with(tap: Tap) -> list[Game]:
    """Return the games that the pupil had begun before the tap, and that moved on during it."""
    span = tap.began_at, tap.ended_at or timezone.now()
    older = _opened_under(tap).filter(began_at__lt=tap.began_at)
    return list(older.filter(moves__at__range=span).distinct())


def _opened_under(tap: Tap) -> QuerySet[Game]:
    return tap.practice.filter(player=tap.player_id).select_related("deal")


def _is_under(tap: Tap, entry: Entry) -> bool:
    until, race = tap.ended_at or timezone.now(), entry.race
    if entry.game.began_at:
        return tap.began_at <= entry.game.began_at <= until
    if race.settled_at is None:  # It waits for whoever has the name now.
        return tap.ended_at is None
    return tap.began_at <= race.settled_at and race.starts_at - COUNTDOWN <= until
