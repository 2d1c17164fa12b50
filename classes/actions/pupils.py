"""Setting a class's list, and changing or deleting one pupil."""

from copy import copy

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.credentials.cards import issue_card
from accounts.devices.actions import drop_kept_players
from accounts.locks import lock_players
from accounts.models import Card, KeptPlayer, Player
from accounts.names import clean_name, name_key
from accounts.player_data.delete import delete_player
from accounts.player_data.parts import lock_player_data
from classes.actions.seating import end_taps, free_seat
from classes.lists.changes import ListChanges, changes_to
from classes.lists.names import ListedName
from classes.models import Listing, Pupil
from classes.permissions import lock_as_teacher, refuse_if_archived
from classes.state.roll import find_pupil
from core.ids import is_id
from core.refusals import Code, Refusal
from rooms.actions.labels import set_alias
from rooms.actions.saving import save_and_announce
from rooms.models import Entry, Room

#: Those on the list and those in the archive together.
MOST_PUPILS = 1000


@transaction.atomic
def set_list_as_teacher(
    player_id: str, room_id: int, names: list[ListedName], *, short: bool = False
) -> ListChanges:
    """Replace the list. Its names are real ones, so the word filter is not asked."""
    room = refuse_if_archived(lock_as_teacher(player_id, room_id))
    pupils = list(room.pupils.lasting())
    changes = changes_to(pupils, names, short=short)
    if len(pupils) + len(changes.names_that_were(None)) > MOST_PUPILS:
        message = _("A class holds %(most)d pupils, with its archive. Delete some first.")
        raise Refusal(Code.PUPILS_INVALID, message % {"most": MOST_PUPILS})
    _archive(room, [pupil.pk for pupil in changes.archived])
    for position, (name, found, check) in enumerate(changes.matches):
        pupil = copy(found) or Pupil(room=room, name=name, player=_new_player())
        pupil.listing, pupil.position, pupil.name_check = Listing.LISTED, position, check
        _save_as(room, pupil, name)
    restore_cards(room)
    save_and_announce(room)
    return changes


@transaction.atomic
def edit_pupil_as_teacher(
    player_id: str, room_id: int, pupil_id: str, name: str, lanes: bool, clocks: bool
) -> None:
    room = lock_as_teacher(player_id, room_id)
    pupil = find_pupil(room, pupil_id)
    pupil.lanes, pupil.clocks = lanes, clocks
    rename_pupil(room, pupil, name)
    save_and_announce(room)


@transaction.atomic
def renew_card_as_teacher(player_id: str, room_id: int, pupil_id: str) -> None:
    """Make a new card, and sign out every device that used the old one."""
    lock_players(filter(is_id, [pupil_id]))
    room = refuse_if_archived(lock_as_teacher(player_id, room_id))
    pupil = find_pupil(room, pupil_id)
    if pupil.listing != Listing.LISTED:
        raise Refusal(Code.PLAYER_NOT_FOUND, _("Only a pupil on the list has a card."))
    issue_card(pupil.player)
    end_taps(room, pupil.taps.current().filter(by_card=True))
    drop_kept_players(pupil.player.kept.all())
    save_and_announce(room)


@transaction.atomic
def delete_pupil_as_teacher(player_id: str, room_id: int, pupil_id: str) -> None:
    named = Player.objects.filter(pk__in=filter(is_id, [pupil_id]), pupil__room=room_id)
    lock_player_data(list(named))
    delete_player(find_pupil(lock_as_teacher(player_id, room_id), pupil_id).player)


def rename_pupil(room: Room, pupil: Pupil, typed: str) -> None:
    name = clean_name(typed)
    if any(name_key(o.name) == name_key(name) for o in room.pupils.lasting().exclude(pk=pupil.pk)):
        raise Refusal(Code.NAME_TAKEN, _("Another pupil has that name. Add an initial to one."))
    _save_as(room, pupil, name)


def cancel_cards(pupils: QuerySet[Pupil]) -> None:
    """Stop their cards, and sign out the devices that used them."""
    Card.objects.filter(player__in=pupils.values("pk")).update(expires_at=timezone.now())
    drop_kept_players(KeptPlayer.objects.filter(player__in=pupils.values("pk")))


def restore_cards(room: Room) -> None:
    """A card that was printed before its pupil or their class was archived works again."""
    Card.objects.filter(player__in=room.pupils.listed().values("pk")).update(expires_at=None)


def _archive(room: Room, ids: list[str]) -> None:
    """Take pupils off the list. Their results stay."""
    pupils = room.pupils.filter(pk__in=ids)
    pupils.update(listing=Listing.ARCHIVED)
    room.asks.filter(pupil__in=ids).delete()
    for seat in room.seats.filter(player__in=ids):
        free_seat(room, seat)
    end_taps(room, room.taps.current().filter(pupil__in=ids))
    cancel_cards(pupils)


def _new_player() -> Player:
    player = Player.objects.create_guest(is_pupil=True, on_boards=False)
    issue_card(player)
    return player


def _save_as(room: Room, pupil: Pupil, name: str) -> None:
    """A new name goes on the pupil's seat, and on all their results."""
    is_renamed, pupil.name = pupil.name != name, name
    pupil.save()
    if is_renamed:
        Entry.objects.filter(credited_to=pupil.pk).update(alias=name, number=1)
        for seat in room.seats.filter(credited_to=pupil.pk):
            set_alias(room, seat, name)
            Entry.objects.filter(credited_to=pupil.pk).update(number=seat.number)
