"""The rooms' part in merging, exporting and deleting a player."""

from typing import Any

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from accounts.player_data.parts import Part
from rooms.actions.saving import save_and_announce
from rooms.actions.seats import leave_room_as_member
from rooms.locks import lock_rooms
from rooms.models import Entry, Presence, Role, Room, Seat


class PlayerData(Part):
    def lock(self, players: list[Player]) -> None:
        _lock_rooms_of(players)

    def count(self, guest: Player) -> dict[str, int]:
        return {"rooms": guest.seats.active().count()}

    def merge(self, guest: Player, account: Player) -> None:
        rooms = _lock_rooms_of([guest, account])
        _merge_entries(guest, account)
        _merge_seats(guest, account)
        for room in rooms:
            if room.host_id == guest.pk:
                room.host = account
            save_and_announce(room)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "rooms": [
                {
                    "code": seat.room.code,
                    "role": seat.role,
                    "alias": seat.alias,
                    "host": seat.room.host_id == player.pk,
                }
                for seat in player.seats.select_related("room")
            ],
            "races": [
                {
                    "room": entry.race.room.code,
                    "race": entry.race.number,
                    "game": entry.game_id,
                    "alias": entry.alias,
                    "place": entry.place,
                }
                for entry in player.entries.select_related("race__room")
            ],
        }

    def delete(self, player: Player) -> None:
        player.entries.update(alias="")
        for room_id in list(player.seats.active().values_list("room", flat=True)):
            leave_room_as_member(player.pk, room_id)


def _lock_rooms_of(players: list[Player]) -> list[Room]:
    seated = Seat.objects.filter(player__in=players).values("room")
    entered = Entry.objects.filter(player__in=players).values("race__room")
    theirs = Q(pk__in=seated) | Q(pk__in=entered) | Q(host__in=players)
    return lock_rooms(Room.objects.filter(theirs))


def _merge_entries(guest: Player, account: Player) -> None:
    """Where both were in one race, a settled one keeps both results and a running one keeps one."""
    shared = guest.entries.filter(race__in=account.entries.values("race"))
    shared.filter(race__settled_at=None).delete()
    guest.entries.exclude(pk__in=list(shared.values_list("pk", flat=True))).update(player=account)
    for entry in account.entries.filter(game__player=guest).select_related("race"):
        entry.game = account.games.get(deal=entry.race.deal_id)
        if entry.race.settled_at is None:
            entry.earlier = bool(entry.game.began_at and entry.game.began_at < entry.race.starts_at)
        entry.save()


def _merge_seats(guest: Player, account: Player) -> None:
    Presence.objects.filter(seat__player=guest).delete()
    guest.seats.filter(away_since=None).update(away_since=timezone.now())
    # Whoever was removed from a room stays out, unless it is their own room.
    account.seats.filter(role=Role.REMOVED, room__host=guest).delete()
    guest.seats.filter(room__in=account.seats.values("room")).delete()
    guest.seats.update(player=account)
