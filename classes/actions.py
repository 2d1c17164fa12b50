"""Setting a class's list, tapping a name on it, and ending a lesson."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.actions import sign_out_guests
from accounts.names import name_key
from classes.class_lists import parse_names
from core import clock
from core.refusals import Code, Refusal
from games.models import Game
from rooms.actions.labels import set_alias
from rooms.actions.saving import save_and_announce
from rooms.actions.seats import unused_alias
from rooms.actions.settlement import end_any_race
from rooms.models import Entry, Role, Room, Seat
from rooms.permissions import lock_as_member, lock_as_teacher
from rooms.state.lookups import seat_of_target


@transaction.atomic
def set_pupils_as_teacher(player_id: str, room_id: int, pasted: str) -> list[str]:
    """Replace the list. Its names are real ones, so the word filter is not asked."""
    room = lock_as_teacher(player_id, room_id)
    names = {name_key(name): name for name in parse_names(pasted)}
    # A pupil who has tapped a name keeps it when only its capitals or joiners have changed.
    for seat in room.seats.filter(alias__in=room.pupils):
        if (respelt := names.get(name_key(seat.alias), seat.alias)) != seat.alias:
            set_alias(room, seat, respelt)
    room.pupils = pupils = list(names.values())
    save_and_announce(room)
    return pupils


@transaction.atomic
def claim_name_as_member(player_id: str, room_id: int, name: str) -> None:
    room, seat = lock_as_member(player_id, room_id)
    name = {name_key(pupil): pupil for pupil in room.pupils}.get(name_key(name), name)
    if seat.alias == name:
        return
    if seat.alias in room.pupils:
        raise Refusal(Code.NAME_LOCKED, _("You already have a name. Ask your teacher to undo it."))
    if name not in room.pupils or room.seats.active().filter(alias=name).exists():
        raise Refusal(
            Code.NAME_TAKEN, _("Someone else has that name. If it is yours, tell your teacher.")
        )
    set_alias(room, seat, name)
    save_and_announce(room)


@transaction.atomic
def undo_claim_as_teacher(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_teacher(player_id, room_id)
    set_alias(room, seat_of_target(room, target_id), unused_alias(room))
    save_and_announce(room)


@transaction.atomic
def end_lesson_as_teacher(player_id: str, room_id: int) -> None:
    """Free every seat, and sign the pupils' guests out: the next class uses the same tablets."""
    room = lock_as_teacher(player_id, room_id)
    end_any_race(room)
    seats = room.seats.exclude(player=player_id).exclude(is_screen=True)
    guests = list(_of_lesson_guests(seats).values_list("player", flat=True))
    # Someone who was removed, and will still be the same player, stays out.
    seats.filter(~Q(role=Role.REMOVED) | Q(player__in=guests)).delete()
    room.locked, room.cleared_number = False, room.race_number
    save_and_announce(room)
    # Apart from this transaction, since players are never locked after a room.
    transaction.on_commit(partial(sign_out_guests, guests))


def _of_lesson_guests(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Keep the seats of guests who host no room, and played only in this class before today.

    Only such guests are signed out: that loses their history, and anyone can make a class room.
    """
    morning = clock.end_of(clock.today() - timedelta(days=1))
    raced_here = Entry.objects.filter(
        game=OuterRef("pk"),
        player=OuterRef("player"),
        race__room=OuterRef(OuterRef("room")),
        race__ends_at__gt=OuterRef(OuterRef("taken_at")),
    )
    past = Game.objects.filter(~Exists(raced_here), player=OuterRef("player"), began_at__lt=morning)
    hosted = Room.objects.filter(host=OuterRef("player"))
    return seats.filter(~Exists(past), ~Exists(hosted), player__username=None)
