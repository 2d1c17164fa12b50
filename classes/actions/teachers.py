"""Further teachers: inviting one, joining by the link, and stepping down."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from accounts.bans import refuse_if_banned
from accounts.models import Player
from classes.actions.seating import end_taps, free_seat
from classes.models import SchoolClass
from classes.permissions import lock_as_teacher
from classes.state.roll import teachers_of
from core.refusals import Code, Refusal
from rooms.actions.labels import set_alias
from rooms.actions.saving import save_and_announce
from rooms.actions.seats import lock_joining_player, take_seat
from rooms.locks import lock_room
from rooms.models import Role, Room, Seat
from rooms.permissions import require_power_over
from rooms.state.lookups import seat_of_target

INVITATIONS_LAST = timedelta(days=7)
MOST_TEACHERS = 10


@transaction.atomic
def invite_as_teacher(player_id: str, room_id: int) -> None:
    """Make a link that works once, in place of any that is still unused."""
    room = lock_as_teacher(player_id, room_id)
    if teachers_of(room).count() >= MOST_TEACHERS:
        message = _("A class can have %(most)d teachers.") % {"most": MOST_TEACHERS}
        raise Refusal(Code.ROOM_FULL, message)
    fresh = {"invitation": get_random_string(24), "invited_at": timezone.now()}
    SchoolClass.objects.filter(pk=room_id).update(**fresh)


def open_invitations() -> QuerySet[SchoolClass]:
    recent = SchoolClass.objects.filter(invited_at__gt=timezone.now() - INVITATIONS_LAST)
    return recent.exclude(invitation="").select_related("room")


def find_invitation(token: str) -> Room:
    if found := token.isalnum() and open_invitations().filter(invitation=token).first():
        return found.room
    message = _("This invitation has been used, replaced or left for over a week. Ask for another.")
    raise Refusal(Code.LINK_NOT_FOUND, message)


@transaction.atomic
def accept_invitation(player_id: str, token: str) -> Room:
    player = lock_joining_player(player_id)
    room = lock_room(find_invitation(token).pk)
    find_invitation(token)  # Someone else may have used it while this waited for the lock.
    refuse_if_banned(player)
    if teachers_of(room).filter(player=player).exists():
        return room
    if Player.objects.get(pk=player_id).is_guest:
        raise Refusal(Code.PLAYER_GUEST, _("A second teacher needs an account. Sign up first."))
    room.seats.filter(player=player, role=Role.REMOVED).delete()
    take_seat(room, player, True, None, is_invited=True)
    make_teacher(room, room.seats.get(player=player))
    withdraw_invitation(room)
    save_and_announce(room)
    return room


@transaction.atomic
def remove_teacher_as_teacher(player_id: str, room_id: int, target_id: str) -> None:
    """The owner can remove any other teacher, and any other teacher can step down."""
    room = lock_as_teacher(player_id, room_id)
    seat = seat_of_target(room, target_id)
    require_power_over(player_id, room, seat)
    if target_id == room.host_id:
        raise Refusal(Code.ROOM_KICK_SELF, _("Make another teacher the owner first."))
    if seat.is_cohost:
        free_seat(room, seat)
        withdraw_invitation(room)
        save_and_announce(room)


def make_teacher(room: Room, seat: Seat) -> None:
    """A teacher goes by their own name, and their standing counts from now."""
    end_taps(room, room.taps.current().filter(player=seat.player_id))
    seat.is_cohost = True
    seat.is_screen = False
    seat.credited_to = None
    seat.taken_at = timezone.now()
    set_alias(room, seat, "")


def withdraw_invitation(room: Room) -> None:
    """Any teacher can read the link, so it must not outlast one who has gone."""
    SchoolClass.objects.filter(pk=room.pk).update(invitation="", invited_at=None)
