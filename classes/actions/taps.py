"""Coming into a lesson: by tapping a name, by a card, or by asking the teacher."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.devices.actions import lend_device
from classes.actions.seating import (
    begin_lesson,
    begin_script_tap,
    create_visitor,
    end_taps,
    free_seat,
    seat_pupil,
)
from classes.models import Ask, Pupil, Tap
from classes.permissions import lock_as_teacher, require_class
from classes.state.roll import Roll, name_taken, waiting_asks
from classes.state.sql import rooms_tapped_from
from core.refusals import Code, Refusal
from core.throttles import NEW_GUESTS, Requester
from games.actions.starts import start_fresh
from games.models import Game
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_rooms
from rooms.models import Room
from rooms.permissions import lock_as_member
from rooms.state.lookups import not_joined, room_not_found
from rooms.state.sql import get_room

MOST_ASKS = 50


class _Door:
    """One device at a class's door, with the room locked.

    The device may still be in the lesson of a teacher who forgot to end it, so that is locked too.
    """

    def __init__(self, device_key: str, room_id: int) -> None:
        self.device_key, tapped_in = device_key, rooms_tapped_from(device_key)
        rooms = {pk: get_room(pk, lock=True) for pk in sorted({room_id, *tapped_in})}
        if (room := rooms[room_id]) is None:
            raise room_not_found()
        self.room, self.roll = require_class(room), Roll(room)
        # Read again, since a second press of the same button may have got in meanwhile.
        has_taps = rooms_tapped_from(device_key)
        self.taps = list(Tap.objects.current().filter(device_key=device_key)) if has_taps else []
        self._rooms = rooms

    def listed(self, name: str) -> Pupil:
        self.roll.require_open()
        if pupil := self.roll.pupil_named(name):
            return pupil
        raise Refusal(Code.NAME_TAKEN, _("That name is not on the list. Tell your teacher."))

    def has_name(self, pupil: Pupil) -> bool:
        return any(tap.pupil_id == pupil.pk for tap in self.taps)

    def let_in(self, pupil: Pupil, *, is_invited: bool = False, by_card: bool = False) -> None:
        """Seat the pupil before anyone gives up a seat, so that a race does not end in between."""
        room, key = self.room, self.device_key
        if pupil.pk in self.roll.in_use:
            end_taps(room, pupil.taps.current())
        seat_pupil(room, pupil, is_invited=is_invited)
        for tap in self.taps:
            if earlier := self._rooms.get(tap.room_id):
                end_taps(earlier, [tap])
                _unseat(earlier, tap.player_id)
                save_and_announce(earlier)
        Tap.objects.create(
            room=room, pupil=pupil, player=pupil.player, device_key=key, by_card=by_card
        )
        Ask.objects.filter(room=room, device_key=key).delete()
        if not self.roll.settings.in_lesson:
            begin_lesson(room)
        if (last_id := lend_device(key, pupil.player)) and last_id != pupil.pk:
            _unseat(room, last_id)


@transaction.atomic
def tap_name(device_key: str, room_id: int, name: str) -> None:
    """Make a device the pupil of that name, until the lesson ends."""
    door = _Door(device_key, room_id)
    if not door.has_name(pupil := door.listed(name)):
        if pupil.pk in door.roll.in_use:
            raise name_taken()
        door.let_in(pupil)


@transaction.atomic
def tap_by_card(device_key: str, holder: Pupil) -> None:
    """A card shows whose the name is, so it takes it from any other device without asking."""
    door = _Door(device_key, holder.room_id)
    if not door.has_name(pupil := door.listed(holder.name)):
        door.let_in(pupil, by_card=True)


@transaction.atomic
def ask_to_join(device: Requester, room_id: int, name: str | None) -> bool:
    """Ask the teacher for a name that is in use or, with no name, to come in as a visitor.

    Return True if the device is in at once, because the name is free or there is no list. In a
    locked room, everyone asks.
    """
    door = _Door(device.who, room_id)
    room, roll = door.room, door.roll
    roll.require_open()
    pupil = None if name is None else door.listed(name)
    if any(tap.pupil_id == pupil.pk if pupil else tap.room_id == room_id for tap in door.taps):
        return True
    if room.locked or (pupil.pk in roll.in_use if pupil else roll.listed):
        _queue(door, device, pupil)
        return False
    door.let_in(pupil or _new_visitor(door, device))
    return True


@transaction.atomic
def withdraw_ask(device_key: str, room_id: int) -> None:
    for room in lock_rooms(Room.objects.filter(pk=room_id)):
        if room.asks.filter(device_key=device_key).delete()[0]:
            save_and_announce(room)


@transaction.atomic
def answer_ask_as_teacher(player_id: str, room_id: int, ask_id: int, agree: bool) -> None:
    """An ask that has been answered or withdrawn is gone, and answering it again does nothing."""
    ask = Ask.objects.filter(pk=ask_id, room=room_id).first()
    door = ask and _Door(ask.device_key, room_id)
    room = lock_as_teacher(player_id, room_id)
    if door and (waiting := waiting_asks(room).filter(pk=ask_id).first()):
        waiting.delete()
        if agree:
            door.let_in(waiting.pupil, is_invited=True)
        save_and_announce(door.room)


@transaction.atomic
def claim_name_as_member(player_id: str, room_id: int, name: str) -> None:
    """Put a script under a pupil's name. It stays the player that it was."""
    room, seat = lock_as_member(player_id, room_id)
    if not room.is_class:
        raise name_taken()
    roll = Roll(room)
    roll.require_open()
    pupil = roll.pupil_named(name)
    if pupil and seat.credited_to_id == pupil.pk:
        return
    if seat.credited_to_id:
        raise Refusal(Code.NAME_LOCKED, _("You already have a name. Ask your teacher to undo it."))
    if pupil is None or pupil.pk in roll.in_use:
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


def _new_visitor(door: _Door, device: Requester) -> Pupil:
    NEW_GUESTS.spend(device)
    return create_visitor(door.room, door.roll)


def _queue(door: _Door, device: Requester, pupil: Pupil | None) -> None:
    room = door.room
    own = waiting_asks(room).filter(device_key=device.who).first()
    if own and (own.pupil == pupil or (own.pupil.is_visitor and pupil is None)):
        return
    room.asks.exclude(pk__in=waiting_asks(room).exclude(device_key=device.who)).delete()
    if room.asks.count() >= MOST_ASKS:
        raise Refusal(Code.ROOM_FULL, _("Too many people are waiting. Tell your teacher."))
    room.asks.create(device_key=device.who, pupil=pupil or _new_visitor(door, device))
    save_and_announce(room)


def _unseat(room: Room, player_id: str) -> None:
    for seat in room.seats.active().filter(player=player_id):
        if not seat.hosts(room):
            free_seat(room, seat)
