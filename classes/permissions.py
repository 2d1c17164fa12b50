"""Who may run a class. An action whose name ends in `_as_teacher` checks that here."""

from django.utils.translation import gettext as _

from classes.state.roll import class_archived
from classes.state.sql import settings_of
from core.refusals import Code, Refusal
from rooms.models import Room
from rooms.permissions import lock_as_host


def require_class(room: Room) -> Room:
    if not room.is_class:
        raise Refusal(Code.ROOM_NOT_CLASS, _("That is only for class rooms."))
    return room


def lock_as_teacher(player_id: str, room_id: int) -> Room:
    return require_class(lock_as_host(player_id, room_id))


def refuse_if_archived(room: Room) -> Room:
    if settings_of(room.pk).is_archived:
        raise class_archived()
    return room
