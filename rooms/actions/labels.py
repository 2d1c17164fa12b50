"""Giving a seat its label. Callers hold the room's lock."""

from itertools import count

from accounts.names import name_key
from rooms.models import Room, Seat, Strength, numbered
from rooms.state.sql import labels_in_use


def update_label(room: Room, seat: Seat) -> bool:
    """Label a seat whose name is new, without saving it, and say whether it was."""
    name = "" if seat.is_screen else seat.alias or seat.player.name
    if name == seat.name:
        return False
    labels = [*map(str, Strength.labels), *labels_in_use(room, except_player=seat.player_id)]
    taken = set(map(name_key, labels)) if name else set()
    seat.name = name
    seat.number = next(n for n in count(1) if name_key(numbered(name, n)) not in taken)
    return True


def set_alias(room: Room, seat: Seat, alias: str) -> None:
    """Rename a seat in this room alone."""
    seat.alias = alias
    update_label(room, seat)
    seat.save()
