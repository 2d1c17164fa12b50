"""Putting a device or a script under a pupil's name, and taking it off again."""

from collections.abc import Iterable

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.bans import refuse_if_banned
from accounts.characters import random_character
from accounts.devices.actions import take_devices_back
from accounts.models import Player
from classes.actions.marking import mark_again
from classes.models import Listing, Pupil, SchoolClass, Tap
from classes.state.roll import Roll
from core.refusals import Code, Refusal
from rooms.actions.labels import set_alias
from rooms.actions.racing.entries import step_out
from rooms.actions.seats import take_seat
from rooms.actions.stays import unseat
from rooms.models import Entry, Role, Room, Seat
from rooms.state.sql import unsettled_race


def create_visitor(room: Room, roll: Roll | None = None) -> Pupil:
    character = random_character()
    name = (roll or Roll(room)).unused_name(character)
    visitor = Player.objects.create_guest(name, character=character, is_pupil=True, on_boards=False)
    return Pupil.objects.create(room=room, player=visitor, name=name, listing=Listing.VISITOR)


def unused_name(room: Room, player: Player) -> str:
    return Roll(room).unused_name(player.character, player.language)


def seat_pupil(room: Room, pupil: Pupil, *, is_invited: bool) -> None:
    """Take the pupil's seat for them, so that a race waits while their page loads."""
    refuse_if_banned(pupil.player)
    if is_invited:
        room.seats.filter(player=pupil.pk, role=Role.REMOVED).delete()
    elif room.locked and not room.seats.filter(player=pupil.pk).exists():
        raise Refusal(Code.ROOM_LOCKED, _("The class is locked. Ask your teacher to let you in."))
    take_seat(room, pupil.player, False, None, is_invited=is_invited)


def begin_script_tap(room: Room, pupil: Pupil, seat: Seat) -> None:
    for own in room.seats.active().filter(player=pupil.pk).exclude(pk=seat.pk):
        free_seat(room, own)  # It was waiting for a spare tablet, and holds the label.
    room.taps.create(pupil=pupil, player_id=seat.player_id)
    begin_lesson(room)
    relabel(room, seat, pupil.name, pupil)


def end_taps(room: Room, taps: Iterable[Tap]) -> None:
    """Free the names, and give the devices back. A pupil keeps their seat, and their results."""
    if not (ended := list(taps)):
        return
    Tap.objects.filter(pk__in=[tap.pk for tap in ended]).update(ended_at=timezone.now())
    for seat in room.seats.filter(player__in=[tap.player_id for tap in ended if tap.is_script]):
        seat.credited_to = None
        set_alias(room, seat, "" if seat.hosts(room) else unused_name(room, seat.player))
    lent = [tap for tap in ended if not tap.is_script]
    for seat in room.seats.filter(player__in=[tap.player_id for tap in lent], away_since=None):
        unseat(seat, seat.role)  # Its sockets are about to close, and the name is free at once.
    take_devices_back([tap.device_key for tap in lent], [tap.player_id for tap in lent])


def free_seat(room: Room, seat: Seat) -> None:
    """Unseat someone. Their results carry their own labels, so nothing is kept."""
    player_id = seat.player_id
    if race := unsettled_race(room):
        step_out(race, player_id)
    seat.delete()
    end_taps(room, room.taps.current().filter(player=player_id))


def relabel(room: Room, seat: Seat, name: str, pupil: Pupil | None) -> None:
    """Put a script's seat under another name, with its results since the seat was taken."""
    seat.credited_to_id = pupil.pk if pupil else None
    set_alias(room, seat, name)
    entries = Entry.objects.filter(race__room=room, player=seat.player_id)
    entries = entries.exclude(race__settled_at__lt=seat.taken_at)
    entries.update(alias=name, number=seat.number, credited_to=seat.credited_to_id)
    mark_again(room.pk, entries.values_list("game", flat=True))


def begin_lesson(room: Room) -> None:
    idle = SchoolClass.objects.filter(pk=room.pk, lesson_began_at=None)
    idle.update(lesson_began_at=timezone.now())
