"""Removing, readmitting and renaming members, and handing a room over."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.word_filter import accept_name
from core.refusals import Code, Refusal
from rooms.actions.entries import remove_entry
from rooms.actions.labels import set_alias
from rooms.actions.saving import save_and_announce
from rooms.actions.seats import replace_missing_host, unused_alias
from rooms.actions.settlement import settle_and_get_running_race
from rooms.actions.stays import bar
from rooms.locks import lock_raced_games, lock_room
from rooms.models import Entry, Role
from rooms.permissions import lock_as_host
from rooms.state.labels import Labels
from rooms.state.lookups import seat_of_target
from rooms.state.wire import Member


@transaction.atomic
def remove_member_as_host(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    if target_id == player_id:
        raise Refusal(Code.ROOM_KICK_SELF, _("You can't remove yourself. Leave the room instead."))
    remove_member(room_id, seat_of_target(room, target_id, even_removed=True).player_id)


@transaction.atomic
def readmit_member_as_host(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id, even_removed=True)
    if seat.role == Role.REMOVED:
        if room.is_class and room.seats.active().filter(alias=seat.alias).exists():
            set_alias(room, seat, unused_alias(room))  # Its owner has tapped the name meanwhile.
        if room.is_class:
            seat.name = ""  # Its label was not held for it.
        else:
            seat.taken_at = timezone.now()
        seat.role = Role.RACER
        set_alias(room, seat, seat.alias)
        save_and_announce(room)


@transaction.atomic
def rename_member_as_host(
    player_id: str, room_id: int, target_id: str, typed: str, *, vouched: bool = False
) -> None:
    """Give a member a name for this room alone. An empty one gives them their own back."""
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id)
    is_named = typed.strip() or room.is_class
    set_alias(room, seat, accept_name(typed, vouched=vouched) if is_named else "")
    save_and_announce(room)


@transaction.atomic
def hand_over_as_host(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id)
    if seat.is_screen:
        raise Refusal(Code.ROOM_SCREEN, _("The big screen can't be the host."))
    if room.is_class and (seat.player.is_guest or seat.role != Role.WATCHER):
        message = _("A class can only go to a teacher: someone with an account, who is watching.")
        raise Refusal(Code.ROOM_PUPIL, message)
    if room.is_class:
        set_alias(room, seat, "")
    room.host_id = target_id
    save_and_announce(room)


@transaction.atomic
def list_members_as_host(player_id: str, room_id: int) -> tuple[list[Member], list[str]]:
    """Give the host every seat, even those away or removed, and the whole list of pupils."""
    room = lock_as_host(player_id, room_id)
    seats = room.seats.exclude(role=Role.LEFT).select_related("player")
    labels = Labels(room, seats)
    return [Member(s.player_id, labels.of(s.player), s.role, s.online) for s in seats], room.pupils


@transaction.atomic
def remove_member(room_id: int, target_id: str) -> None:
    """Put a player out, and keep them out until the host lets them back."""
    room = lock_room(room_id)
    if race := settle_and_get_running_race(room):
        lock_raced_games([room])
        remove_entry(race, target_id)
    for seat in room.seats.filter(player=target_id):
        bar(room, seat)
    replace_missing_host(room)
    save_and_announce(room)
    settle_and_get_running_race(room)


@transaction.atomic
def remove_alias(room_id: int, target_id: str, alias: str) -> None:
    """Remove a name that a player was given in a room, from its results and its list too."""
    room = lock_room(room_id)
    other = unused_alias(room) if room.is_class else ""
    for seat in room.seats.filter(player=target_id, alias=alias):
        set_alias(room, seat, other)
    entries = Entry.objects.filter(race__room=room, player=target_id, alias=alias)
    entries.update(alias=other, number=1)
    room.pupils = [name for name in room.pupils if name != alias]
    save_and_announce(room)
