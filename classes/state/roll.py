"""A class's list as its door shows it: whether it can be read, and which names are in use."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import name_key
from classes.models import Ask, Pupil, SchoolClass
from core.ids import is_id
from core.refusals import Code, Refusal
from rooms.models import Room, Seat

PRIVATE_LIST_STAYS_OPEN = timedelta(minutes=10)
#: After this, the device may be in other hands.
ASKS_LAST = timedelta(minutes=10)


def class_of(room: Room) -> SchoolClass:
    return SchoolClass.objects.get(pk=room.pk)


def teachers_of(room: Room) -> QuerySet[Seat]:
    """Return their seats, the longest-standing first."""
    return room.seats.active().filter(Q(is_cohost=True) | Q(player=room.host_id))


def teachers_around_until(teachers: Iterable[Seat]) -> datetime | None:
    """Return when the last of them will have been gone too long, or None while one is here."""
    gone = [seat.away_since for seat in teachers]
    if None in gone:
        return None
    long_ago = timezone.now() - PRIVATE_LIST_STAYS_OPEN
    return max(filter(None, gone), default=long_ago) + PRIVATE_LIST_STAYS_OPEN


def is_teacher_around(teachers: Iterable[Seat]) -> bool:
    until = teachers_around_until(teachers)
    return until is None or timezone.now() < until


def is_door_open(room: Room) -> bool:
    return not class_of(room).private_list or is_teacher_around(teachers_of(room))


def require_open_door(room: Room) -> None:
    if not is_door_open(room):
        raise Refusal(Code.CLASS_NO_LESSON, _("Your teacher has not opened the class yet."))


def pupils_in_use(room: Room) -> set[str]:
    """A pupil who is themselves at home can take their seat without a tap, by a script."""
    seated = room.seats.active().filter(away_since=None, credited_to__isnull=False)
    tapped = room.taps.current()
    return {*tapped.values_list("pupil", flat=True), *seated.values_list("credited_to", flat=True)}


def listed_names(room_id: int) -> list[str]:
    return list(Pupil.objects.listed().filter(room=room_id).values_list("name", flat=True))


def pupil_named(room: Room, typed: str) -> Pupil | None:
    key = name_key(typed)
    return next((pupil for pupil in room.pupils.listed() if name_key(pupil.name) == key), None)


def find_pupil(room: Room, player_id: str) -> Pupil:
    if pupil := is_id(player_id) and room.pupils.filter(pk=player_id).first():
        return pupil
    raise Refusal(Code.PLAYER_NOT_FOUND, _("That pupil is not in this class."))


def waiting_asks(room: Room) -> QuerySet[Ask]:
    return room.asks.filter(made_at__gt=timezone.now() - ASKS_LAST).select_related("pupil")


def name_taken() -> Refusal:
    message = _("Someone else has that name. If it is yours, tell your teacher.")
    return Refusal(Code.NAME_TAKEN, message)
