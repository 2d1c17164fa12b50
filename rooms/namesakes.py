"""Telling two Sams apart: whoever comes later is "Sam 2"."""

from collections.abc import Iterable

from accounts.names import name_key
from rooms.models import Entry, Seat, Strength


def tell_apart(members: Iterable[Seat | Entry]) -> dict[str, str]:
    """Map player ids to names that differ from each other, and from every bot's."""
    names: dict[str, str] = {}
    taken = {name_key(str(label)) for label in Strength.labels}
    for member in members:
        if member.player_id not in names:
            name, number = str(member), 1
            while (key := name_key(name)) in taken:
                number += 1
                name = f"{member} {number}"
            taken.add(key)
            names[member.player_id] = name
    return names
