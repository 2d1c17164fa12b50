"""Removing, readmitting and renaming members, and handing a room over."""

from django.db import transaction
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from rooms.actions.racing.entries import remove_entry
from rooms.actions.racing.settlement import settle_and_get_running_race
from rooms.actions.saving import save_and_announce
from rooms.actions.seats import replace_missing_host
from rooms.locks import lock_raced_games, lock_room
from rooms.models import Role
from rooms.permissions import lock_as_host, lock_as_owner, require_power_over
from rooms.state.labels import Labels
from rooms.state.lookups import seat_of_target
from rooms.state.wire import Member


@transaction.atomic
def remove_member_as_host(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    if target_id == player_id:
        raise Refusal(Code.ROOM_KICK_SELF, _("You can't remove yourself. Leave the room instead."))
    seat = seat_of_target(room, target_id, even_removed=True)
    require_power_over(player_id, room, seat)
    remove_member(room_id, target_id)


@transaction.atomic
def readmit_member_as_host(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id, even_removed=True)
    if seat.role == Role.REMOVED:
        room.kind.readmit(room, seat)
        save_and_announce(room)


@transaction.atomic
def rename_member_as_host(
    player_id: str, room_id: int, target_id: str, typed: str, *, vouched: bool = False
) -> None:
    """Give a member a name for this room alone."""
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id)
    require_power_over(player_id, room, seat)
    room.kind.rename(room, seat, typed, vouched=vouched)
    save_and_announce(room)


@transaction.atomic
def hand_over_as_owner(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_owner(player_id, room_id)
    seat = seat_of_target(room, target_id)
    if seat.is_screen:
        raise Refusal(Code.ROOM_SCREEN, _("The big screen can't be the host."))
    room.kind.hand_over(room, seat)
    save_and_announce(room)


@transaction.atomic
def list_members_as_host(player_id: str, room_id: int) -> list[Member]:
    """Give the host every seat, even those away or removed."""
    room = lock_as_host(player_id, room_id)
    seats = room.seats.exclude(role=Role.LEFT).select_related("player")
    labels = Labels(room, seats)
    return [Member(s.player_id, labels.of(s.player), s.role, s.online) for s in seats]


@transaction.atomic
def remove_member(room_id: int, target_id: str) -> None:
    """Put a player out, and keep them out until the host lets them back."""
    room = lock_room(room_id)
    if race := settle_and_get_running_race(room):
        lock_raced_games([room])
        remove_entry(race, target_id)
    for seat in room.seats.filter(player=target_id):
        room.kind.bar(room, seat)
    replace_missing_host(room)
    save_and_announce(room)
    settle_and_get_running_race(room)


@transaction.atomic
def remove_alias(room_id: int, target_id: str, alias: str) -> None:
    """Remove a name that a player was given in a room, from its results too."""
    room = lock_room(room_id)
    room.kind.remove_alias(room, target_id, alias)
    save_and_announce(room)
