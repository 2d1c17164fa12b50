"""Making a room, and coming and going."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.names import friendly_name
from core.db.sql import run
from core.refusals import Code, Refusal
from games.models import Deal
from rooms.changes import (
    announce,
    give_new_code,
    lock_room,
    lock_rooms,
    not_joined,
    room_not_found,
)
from rooms.codes import parse_code
from rooms.entries import enter
from rooms.models import ENTRIES, ROOMS, SEATS, DealChoice, Race, Role, Room, Seat
from rooms.presence import Visit, arrive
from rooms.settling import still_running

MAX_RACERS = 200
MAX_SEATS = 1000
MAX_ROOMS_PER_PLAYER = 100


def removed() -> Refusal:
    return Refusal(Code.ROOM_REMOVED, _("You have been removed from this room."))


@transaction.atomic
def create_room(
    player_id: str,
    mode: str,
    deal: str | None = None,
    watch: bool | None = None,
    visit: Visit | None = None,
    *,
    is_class: bool = False,
) -> Room:
    usual_deal = DealChoice.FRESH if is_class else DealChoice.AUTO
    room = Room(host_id=player_id, mode=mode, deal=deal or usual_deal)
    room.is_class, room.reactions = is_class, not is_class
    give_new_code(room)
    _take_seat(room, player_id, is_class if watch is None else watch, visit)
    return room


@transaction.atomic
def join_room(
    player_id: str,
    typed_code: str,
    watch: bool | None = None,
    visit: Visit | None = None,
    *,
    as_screen: bool = False,
) -> Room:
    """Seat the player, or give them back their seat. Without `watch`, their role is kept."""
    if room := ROOMS.first(code=parse_code(typed_code) or "", lock=True):
        _take_seat(room, player_id, watch, visit, as_screen=as_screen)
        return room
    raise room_not_found()


@transaction.atomic
def leave_room(player_id: str, room_id: int) -> None:
    room = lock_room(room_id)
    seat = seat_in(room, player_id)
    if race := still_running(room):
        _step_out(race, player_id)
    seat.delete()
    replace_missing_host(room)
    announce(room)
    still_running(room)


def leave_all_rooms(player_id: str) -> None:
    for room in lock_rooms(Room.objects.filter(seats__player=player_id)):
        if room.seats.held().filter(player=player_id).exists():
            leave_room(player_id, room.pk)


def replace_missing_host(room: Room) -> None:
    """Give the role of a host who has no seat to the longest-standing member, but to no pupil."""
    if not (room.is_class or _held_seat(room, room.host_id)):
        members = room.seats.held()
        online_first = F("away_since").desc(nulls_first=True)
        if heir := members.filter(is_screen=False).order_by(online_first, "pk").first():
            room.host_id = heir.player_id


def seat_in(room: Room, player_id: str) -> Seat:
    if seat := _held_seat(room, player_id):
        return seat
    raise not_joined()


def _held_seat(room: Room, player_id: str) -> Seat | None:
    seat = SEATS.first(room_id=room.pk, player_id=player_id)
    return seat if seat and seat.role != Role.REMOVED else None


def is_member(player_id: str, deal: Deal) -> bool:
    """Say whether the player has a seat in a room that raced the deal."""
    return Seat.objects.held().filter(player=player_id, room__races__deal=deal).exists()


def _take_seat(
    room: Room, player_id: str, watch: bool | None, visit: Visit | None, *, as_screen: bool = False
) -> None:
    seat = SEATS.first(room_id=room.pk, player_id=player_id) or _new_seat(room, player_id)
    if seat.role == Role.REMOVED:
        raise removed()
    # A member may open the big screen too, and stays who they are.
    seat.is_screen = as_screen and (seat.is_screen or not seat.pk) and player_id != room.host_id
    if seat.is_screen:
        watch = True
    race = still_running(room)
    if race and seat.pk and seat.role == Role.WATCHER:
        seat.sits_out = race.number
    if watch is not None:
        seat.role = Role.WATCHER if watch else Role.RACER

    if seat.role == Role.RACER:
        _join_racers(room, race, seat)
    elif race:
        _step_out(race, player_id)

    if visit:
        arrive(seat, visit)
    else:
        seat.save()
    replace_missing_host(room)
    room.used_at = timezone.now()
    announce(room)


def _new_seat(room: Room, player_id: str) -> Seat:
    is_host = player_id == room.host_id
    if room.locked and not is_host:
        raise Refusal(Code.ROOM_LOCKED, _("This room is locked. Ask the host to unlock it."))
    if _count_seats("room_id = %s", room.pk) >= MAX_SEATS:
        raise _full()
    if _count_seats("player_id = %s", player_id) >= MAX_ROOMS_PER_PLAYER:
        raise Refusal(
            Code.ROOM_TOO_MANY, _("You are in too many rooms. Leave one, then try again.")
        )
    seat = Seat(room=room, player_id=player_id)
    if room.is_class and is_host:
        seat.role = Role.WATCHER
    elif room.is_class:
        seat.alias = unused_alias(room)
    return seat


def unused_alias(room: Room) -> str:
    """Make up a pupil's name. There are more of them than a room has seats."""
    taken = {*room.seats.values_list("alias", flat=True), *room.pupils}
    while (alias := friendly_name()) in taken:
        pass
    return alias


def _join_racers(room: Room, race: Race | None, seat: Seat) -> None:
    # Someone who dropped out of the race gets back in, even if the room has filled meanwhile.
    if race and (entry := ENTRIES.first(race_id=race.pk, player_id=seat.player_id)):
        if entry.left_at:
            race.entries.filter(pk=entry.pk).update(left_at=None)
        return
    others_present = "room_id = %s AND role = %s AND away_since IS NULL AND player_id != %s"
    if _count_seats(others_present, room.pk, Role.RACER.value, seat.player_id) >= MAX_RACERS:
        raise _full()
    if race and race.number != seat.sits_out:
        enter(race, [seat])


def _count_seats(condition: str, *values: object) -> int:
    held = "SELECT COUNT(*) FROM rooms_seat WHERE role != %s AND "
    return int(run(held + condition, Role.REMOVED.value, *values)[0][0])


def _step_out(race: Race, player_id: str) -> None:
    race.entries.filter(player=player_id, left_at=None).update(left_at=timezone.now())


def _full() -> Refusal:
    return Refusal(Code.ROOM_FULL, _("This room is full. Ask the host to make another."))
