"""The names shown in a room. Of two Sams, whoever came later is "Sam 2"."""

from collections.abc import Iterable, Sequence

from accounts.names import name_key
from rooms.models import Entry, Role, Room, Seat, Strength
from rooms.state.attendance import Attendance

#: Only this many leaders are named to a whole class, so that nobody is shown up as last.
CLASS_LEADERS = 5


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


def distinct_names(room: Room, entries: Sequence[Entry], attendance: Attendance) -> dict[str, str]:
    """Map player ids to names that tell two Sams apart: whoever came later is "Sam 2"."""
    seats = attendance.seats
    watching_host = [s for s in seats if s.player_id == room.host_id and s.role == Role.WATCHER]
    # Entries outlive seats, so they go first: the standings keep their names when a Sam leaves.
    return tell_apart([*watching_host, *entries, *seats])


def set_distinct_aliases(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Set each entry's alias, in memory, to the name shown in its race. Pass them in order."""
    names = tell_apart(entries)
    for entry in entries:
        entry.alias = names[entry.player_id]
    return entries
