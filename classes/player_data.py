"""The classes' part in merging, exporting and deleting a player: a pupil, a teacher or a script."""

from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.player_data.parts import Part
from classes.actions.seating import end_taps, free_seat
from classes.actions.teachers import withdraw_invitation
from classes.models import Pupil
from classes.state.roll import teachers_of
from rooms.actions.racing.settlement import settle_and_get_running_race
from rooms.actions.rooms import close_room
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_room, lock_rooms, rooms_showing
from rooms.models import Entry, Room, Seat


class PlayerData(Part):
    def lock(self, players: list[Player]) -> None:
        """Between lessons, nothing in `rooms` need lead from a pupil to their class."""
        if pupils := [player.pk for player in players if player.is_pupil]:
            classes = Q(pk__in=Pupil.objects.filter(pk__in=pupils).values("room"))
            lock_rooms(Room.objects.filter(classes | rooms_showing(players)))

    def warnings(self, player: Player) -> list[str]:
        passes = _("The class “%(room)s” will pass to %(heir)s.")
        goes = _(
            "The class “%(room)s” will be deleted, with its pupils and their results. "
            "To keep it, first invite another teacher."
        )
        heirs = {room: _heir_of(room) for room in player.hosted_rooms.filter(is_class=True)}
        return [(passes if h else goes) % {"room": room, "heir": h} for room, h in heirs.items()]

    def abandon(self, guest: Player) -> None:
        _stop_teaching(guest)

    def merge(self, guest: Player, account: Player) -> None:
        """`rooms` has left the account one seat, and a script's tap goes with the guest's."""
        for tap in guest.taps.current():
            if account.seats.filter(room=tap.room_id, credited_to=tap.pupil_id).exists():
                guest.taps.filter(pk=tap.pk).update(player=account)
        guest.taps.all().delete()

    def export(self, player: Player) -> dict[str, Any]:
        pupil = Pupil.objects.filter(pk=player.pk).select_related("room").first()
        return {"pupil": {"class": str(pupil.room), "name": pupil.name}} if pupil else {}

    def delete(self, player: Player) -> None:
        _stop_teaching(player)
        if pupil := Pupil.objects.filter(pk=player.pk).first():
            _delete_pupil(lock_room(pupil.room_id), pupil)


def _heir_of(room: Room) -> Seat | None:
    return teachers_of(room).exclude(player=room.host_id).first()


def _stop_teaching(player: Player) -> None:
    """A class with no other teacher goes: it holds children's names, and has nobody to run it."""
    seated = player.seats.filter(is_cohost=True).values("room")
    for room in lock_rooms(Room.objects.filter(Q(host=player) | Q(pk__in=seated), is_class=True)):
        if room.host_id == player.pk:
            if (heir := _heir_of(room)) is None:
                close_room(room.pk)
                continue
            room.host_id = heir.player_id
        for seat in room.seats.filter(player=player):
            free_seat(room, seat)
        withdraw_invitation(room)
        save_and_announce(room)


def _delete_pupil(room: Room, pupil: Pupil) -> None:
    """Their results in the class go too. The others keep the places that they had."""
    end_taps(room, pupil.taps.current())
    room.seats.filter(player=pupil.pk).delete()
    Entry.objects.filter(credited_to=pupil.pk).delete()
    pupil.delete()
    save_and_announce(room)
    settle_and_get_running_race(room)
