"""Making a room, and coming and going."""

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusal import Refusal
from games.models import Deal
from rooms.changes import announce, lock_room, lock_rooms, not_joined, room_not_found
from rooms.codes import new_code, parse_code
from rooms.entries import enter
from rooms.models import DealChoice, Race, Role, Room, Seat
from rooms.presence import Visit, arrive
from rooms.settling import still_running

MAX_RACERS = 200
MAX_SEATS = 1000
MAX_ROOMS_PER_PLAYER = 100


def removed() -> Refusal:
    return Refusal("room.removed", _("The host has removed you from this room."))


@transaction.atomic
def create_room(
    player_id: str,
    mode: str,
    deal: str = DealChoice.AUTO,
    watch: bool | None = None,
    visit: Visit | None = None,
) -> Room:
    room = _with_unused_code(Room(host_id=player_id, mode=mode, deal=deal))
    _take_seat(room, player_id, watch, visit)
    return room


@transaction.atomic
def join_room(
    player_id: str, typed_code: str, watch: bool | None = None, visit: Visit | None = None
) -> Room:
    """Seat the player, or give them back their seat. Without `watch`, their role is kept."""
    for room in lock_rooms(Room.objects.filter(code=parse_code(typed_code) or "")):
        _take_seat(room, player_id, watch, visit)
        return room
    raise room_not_found()


@transaction.atomic
def leave_room(player_id: str, room_id: int) -> None:
    room = lock_room(room_id)
    seat = seat_in(room, player_id)
    if race := still_running(room):
        _step_out(race, player_id)
    seat.delete()
    if room.host_id == player_id:
        online_first = F("away_since").desc(nulls_first=True)
        if heir := room.seats.held().order_by(online_first, "pk").first():
            room.host_id = heir.player_id
    announce(room)
    still_running(room)


def leave_all_rooms(player_id: str) -> None:
    for room in lock_rooms(Room.objects.filter(seats__player=player_id)):
        if room.seats.held().filter(player=player_id).exists():
            leave_room(player_id, room.pk)


def seat_in(room: Room, player_id: str) -> Seat:
    if seat := room.seats.held().filter(player=player_id).first():
        return seat
    raise not_joined()


def is_member(player_id: str, deal: Deal) -> bool:
    """Say whether the player has a seat in a room that raced the deal."""
    return Seat.objects.held().filter(player=player_id, room__races__deal=deal).exists()


def _with_unused_code(room: Room) -> Room:
    while True:
        room.code = new_code()
        try:
            with transaction.atomic():
                room.save()
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
        else:
            return room


def _take_seat(room: Room, player_id: str, watch: bool | None, visit: Visit | None) -> None:
    seat = room.seats.filter(player=player_id).first() or _new_seat(room, player_id)
    if seat.role == Role.REMOVED:
        raise removed()
    if watch is not None:
        seat.role = Role.WATCHER if watch else Role.RACER

    race = still_running(room)
    if seat.role == Role.RACER:
        _join_racers(room, race, player_id)
    elif race:
        _step_out(race, player_id)

    seat.save()
    if visit:
        arrive(seat, visit)
    if not room.seats.held().filter(player=room.host_id).exists():
        room.host_id = player_id
    announce(room)


def _new_seat(room: Room, player_id: str) -> Seat:
    if room.locked:
        raise Refusal("room.locked", _("This room is locked. Ask the host to unlock it."))
    if room.seats.held().count() >= MAX_SEATS:
        raise _full()
    if Seat.objects.held().filter(player=player_id).count() >= MAX_ROOMS_PER_PLAYER:
        raise Refusal("room.too_many", _("You are in too many rooms. Leave one, then try again."))
    return Seat(room=room, player_id=player_id)


def _join_racers(room: Room, race: Race | None, player_id: str) -> None:
    # Someone who dropped out of the race gets back in, even if the room has filled meanwhile.
    if race and race.entries.filter(player=player_id).update(left_at=None):
        return
    if room.seats.racers_present().exclude(player=player_id).count() >= MAX_RACERS:
        raise _full()
    if race:
        enter(race, [player_id])


def _step_out(race: Race, player_id: str) -> None:
    race.entries.filter(player=player_id, left_at=None).update(left_at=timezone.now())


def _full() -> Refusal:
    return Refusal("room.full", _("This room is full. Ask the host to make another."))
