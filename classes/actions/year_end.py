"""Archiving a class, bringing it back, and warning that an unused one will go."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from classes.actions.lessons import end_lesson
from classes.actions.pupils import cancel_cards, restore_cards
from classes.models import SchoolClass
from classes.permissions import lock_as_teacher
from classes.state.expiry import needs_warning, warned_at
from rooms.actions.saving import save_and_announce
from rooms.models import Room


@transaction.atomic
def archive_class_as_teacher(player_id: str, room_id: int) -> None:
    """Stop its lessons, cards and homework. Its pupils and results stay."""
    room, now = lock_as_teacher(player_id, room_id), timezone.now()
    SchoolClass.objects.filter(pk=room_id, archived_at=None).update(archived_at=now)
    room.homework.update(repeats=False)
    room.used_at = now
    end_lesson(room)
    cancel_cards(room.pupils.listed())


@transaction.atomic
def restore_class_as_teacher(player_id: str, room_id: int) -> None:
    room = lock_as_teacher(player_id, room_id)
    SchoolClass.objects.filter(pk=room_id).update(archived_at=None)
    restore_cards(room)
    room.used_at = timezone.now()
    save_and_announce(room)


def warn_of_unused_classes(teacher: Player, classes: Iterable[Room]) -> list[Room]:
    """Return those that the caller must warn of. The notice runs from the owner's first sight."""
    unused = [room for room in classes if needs_warning(room)]
    for room in unused:
        if room.host_id == teacher.pk and not warned_at(room):
            SchoolClass.objects.filter(pk=room.pk).update(warned_at=timezone.now())
    return unused
