"""Coming into a lesson: by tapping a name, by a card, or by asking the teacher."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.devices.actions import signed_in_on
from accounts.models import Device
from classes.actions.seating import (
    begin_script_tap,
    begin_tap,
    create_visitor,
    end_taps,
    free_seat,
    seat_pupil,
)
from classes.models import Ask, Pupil, Tap
from classes.permissions import lock_as_teacher, require_class
from classes.state.roll import (
    name_taken,
    pupil_named,
    pupils_in_use,
    require_open_door,
    waiting_asks,
)
from core.refusals import Code, Refusal
from core.throttles import NEW_GUESTS, Requester
from games.actions.starts import start_fresh
from games.models import Game
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_rooms
from rooms.models import Room
from rooms.permissions import lock_as_member
from rooms.state.lookups import not_joined, room_not_found

MOST_ASKS = 50


@transaction.atomic
def tap_name(device_key: str, room_id: int, name: str) -> None:
    """Make a device the pupil of that name, until the lesson ends."""
    room = _lock_at_door(device_key, room_id)
    pupil = _require_listed(room, name)
    if not _has_name(device_key, pupil):
        if pupil.pk in pupils_in_use(room):
            raise name_taken()
        _let_in(room, pupil, device_key)


@transaction.atomic
def tap_by_card(device_key: str, pupil: Pupil) -> None:
    """A card shows whose the name is, so it takes it from any other device without asking."""
    room = _lock_at_door(device_key, pupil.room_id)
    if not _has_name(device_key, pupil):
        _let_in(room, _require_listed(room, pupil.name), device_key, by_card=True)


@transaction.atomic
def ask_to_join(device: Requester, room_id: int, name: str | None) -> bool:
    """Ask the teacher for a name that is in use or, with no name, to come in as a visitor.

    Return True if the device is in at once, because the name is free or there is no list. In a
    locked room, everyone asks.
    """
    room = _lock_at_door(device.who, room_id)
    if name is not None:
        pupil = _require_listed(room, name)
        if _has_name(device.who, pupil):
            return True
        if room.locked or pupil.pk in pupils_in_use(room):
            _queue(room, device, pupil)
            return False
        _let_in(room, pupil, device.who)
    elif room.locked or room.pupils.listed().exists():
        _queue(room, device, None)
        return False
    elif not _taps_of(device.who).filter(room=room).exists():
        _let_in(room, _new_visitor(room, device), device.who)
    return True


@transaction.atomic
def withdraw_ask(device_key: str, room_id: int) -> None:
    for room in lock_rooms(Room.objects.filter(pk=room_id)):
        if room.asks.filter(device_key=device_key).delete()[0]:
            save_and_announce(room)


@transaction.atomic
def answer_ask_as_teacher(player_id: str, room_id: int, ask_id: int, agree: bool) -> None:
    """An ask that has been answered or withdrawn is gone, and answering it again does nothing."""
    asked_by = Ask.objects.filter(pk=ask_id, room=room_id).values_list("device_key", flat=True)
    _lock_with_other_classes(asked_by.first() or "", room_id)
    room = lock_as_teacher(player_id, room_id)
    for ask in waiting_asks(room).filter(pk=ask_id):
        ask.delete()
        if agree:
            _let_in(room, ask.pupil, ask.device_key, is_invited=True)
    save_and_announce(room)


@transaction.atomic
def claim_name_as_member(player_id: str, room_id: int, name: str) -> None:
    """Put a script under a pupil's name. It stays the player that it was."""
    room, seat = lock_as_member(player_id, room_id)
    if room.is_class:
        require_open_door(room)
    pupil = pupil_named(room, name)
    if pupil and seat.credited_to_id == pupil.pk:
        return
    if seat.credited_to_id:
        raise Refusal(Code.NAME_LOCKED, _("You already have a name. Ask your teacher to undo it."))
    if pupil is None or pupil.pk in pupils_in_use(room):
        raise name_taken()
    begin_script_tap(room, pupil, seat)
    save_and_announce(room)


@transaction.atomic
def practise_as_member(player_id: str, room_id: int, mode: str, timed: bool | None) -> Game:
    """Deal a practice game in a lesson. It goes with the tap, if that turns out to be wrong."""
    room, _seat = lock_as_member(player_id, room_id)
    tap = room.taps.current().filter(player=player_id).first()
    if tap is None:
        raise not_joined()
    game = start_fresh(player_id, mode, timed)
    tap.practice.add(game)
    return game


def _lock_at_door(device_key: str, room_id: int) -> Room:
    room = require_class(_lock_with_other_classes(device_key, room_id))
    require_open_door(room)
    return room


def _lock_with_other_classes(device_key: str, room_id: int) -> Room:
    """A tablet may still be in the lesson of a teacher who forgot to end it."""
    others = _taps_of(device_key).values_list("room", flat=True)
    for room in lock_rooms(Room.objects.filter(pk__in=[room_id, *others])):
        if room.pk == room_id:
            return room
    raise room_not_found()


def _require_listed(room: Room, name: str) -> Pupil:
    if pupil := pupil_named(room, name):
        return pupil
    raise Refusal(Code.NAME_TAKEN, _("That name is not on the list. Tell your teacher."))


def _taps_of(device_key: str) -> QuerySet[Tap]:
    return Tap.objects.current().filter(device_key=device_key).exclude(device_key="")


def _has_name(device_key: str, pupil: Pupil) -> bool:
    return _taps_of(device_key).filter(pupil=pupil).exists()


def _new_visitor(room: Room, device: Requester) -> Pupil:
    NEW_GUESTS.spend(device)
    return create_visitor(room)


def _queue(room: Room, device: Requester, pupil: Pupil | None) -> None:
    own = waiting_asks(room).filter(device_key=device.who).first()
    if own and (own.pupil == pupil or (own.pupil.is_visitor and pupil is None)):
        return
    room.asks.exclude(pk__in=waiting_asks(room).exclude(device_key=device.who)).delete()
    if room.asks.count() >= MOST_ASKS:
        raise Refusal(Code.ROOM_FULL, _("Too many people are waiting. Tell your teacher."))
    room.asks.create(device_key=device.who, pupil=pupil or _new_visitor(room, device))
    save_and_announce(room)


def _let_in(
    room: Room, pupil: Pupil, device_key: str, *, is_invited: bool = False, by_card: bool = False
) -> None:
    """Seat the pupil before anyone gives up a seat, so that a race does not end in between."""
    device = Device.objects.filter(pk=device_key).first()
    earlier_id = device and signed_in_on(device)
    end_taps(room, pupil.taps.current())
    seat_pupil(room, pupil, is_invited=is_invited)

    for tap in _taps_of(device_key).select_related("room"):
        earlier = room if tap.room == room else tap.room
        end_taps(earlier, [tap])
        _unseat(earlier, tap.player_id)
        save_and_announce(earlier)
    if earlier_id and earlier_id != pupil.pk:
        _unseat(room, earlier_id)
    room.asks.filter(device_key=device_key).delete()
    begin_tap(room, pupil, device_key, by_card=by_card)
    save_and_announce(room)


def _unseat(room: Room, player_id: str) -> None:
    for seat in room.seats.active().filter(player=player_id):
        if not seat.hosts(room):
            free_seat(room, seat)
