"""A person's label: what every page, push and file of one room calls them.

It is their name there, with a number if someone had that name first: "Sam 2". The number is given
by `rooms.actions.labels`, and kept until the name changes.
"""

from collections.abc import Iterable

from django.utils import timezone

from accounts.bans import public_name
from accounts.models import Player
from rooms.models import BotEntry, Entry, Room, Seat, numbered


class Labels:
    def __init__(self, room: Room, seats: Iterable[Seat] | None = None) -> None:
        """Give `seats` if they have been read already."""
        self._room = room
        self._seats = {s.player_id: s for s in (room.seats.all() if seats is None else seats)}
        self._now = timezone.now()

    def of(self, player: Player, entry: Entry | None = None) -> str:
        """A class's seats last for one lesson, so there a result carries its own label."""
        seat = self._seats.get(player.pk)
        if player.is_banned(self._now):
            return public_name(player)
        if entry and entry.alias and not self._room.kind.keeps_seats:
            return numbered(entry.alias, entry.number)
        return str(seat) if seat else public_name(player)

    def of_racer(self, racer: Entry | BotEntry) -> str:
        return self.of(racer.player, racer) if isinstance(racer, Entry) else str(racer)
