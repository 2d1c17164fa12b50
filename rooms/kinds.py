"""What differs between a friends' room and a class. The rest of `rooms` asks the room's kind.

`rooms.friends` and `classes.kind` each register one. The methods that change anything are called
with the room locked, and their caller saves and announces it.
"""

from abc import ABC, abstractmethod
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from rooms.models import Race, Room, Seat
    from rooms.state.attendance import Attendance
    from rooms.state.wire import Row


class Kind(ABC):
    #: Dailies that members play elsewhere count in the room.
    counts_dailies: ClassVar[bool]
    #: Every member may be told everyone's place.
    shows_places: ClassVar[bool]
    #: Another member stands in for a host who is away, and takes over from one who has gone.
    passes_hosting: ClassVar[bool]
    #: A seat, with its label, is kept for as long as results name it. If not, they carry their own.
    keeps_seats: ClassVar[bool]
    #: Members choose their own levels, and are told each other's.
    shows_levels: ClassVar[bool]
    #: A match has a last call, unless the room has turned that off.
    hurries_matches: ClassVar[bool]

    def admit(self, room: "Room", seat: "Seat") -> None:  # noqa: B027 - friends come as they are
        """Set up the seat of someone who is coming in, without saving it."""

    def close(self, room: "Room") -> None:  # noqa: B027 - nothing else depends on a friends' room
        """Let go of what depends on a room that is about to be deleted."""

    def note_results(self, room: "Room", race: "Race") -> None:  # noqa: B027 - for a class's report
        """Hear that a race has been settled, or that its results have been corrected."""

    def page_instead(self, room: "Room") -> str | None:
        """Return the address that its visitors are sent to, if the room is not in use."""
        return None

    def people_without_seats(self, room: "Room") -> list[str]:
        """Return the ids of those who can be given a level before they come in."""
        return []

    def without_clocks(self, room: "Room", attendance: "Attendance") -> set[str]:
        """Return the ids of the members who are shown no clock, and so get no last call."""
        return set()

    def goal_share(self, room: "Room", mode: str) -> float | None:
        """Set `Race.goal_share` for a race that is about to start."""
        return None

    @abstractmethod
    def vacate(self, room: "Room", seat: "Seat") -> None:
        """Free the seat of a member who leaves."""

    @abstractmethod
    def bar(self, room: "Room", seat: "Seat") -> None:
        """Put a player out, and keep them out."""

    @abstractmethod
    def readmit(self, room: "Room", seat: "Seat") -> None:
        """Give a barred player their seat back."""

    @abstractmethod
    def rename(self, room: "Room", seat: "Seat", typed: str, *, vouched: bool) -> None:
        """Give a member the name that the host has typed."""

    @abstractmethod
    def remove_alias(self, room: "Room", player_id: str, alias: str) -> None:
        """Get rid of a name that a player was given, which a moderator has ruled out."""

    @abstractmethod
    def hand_over(self, room: "Room", seat: "Seat") -> None:
        """Make a member the host, or refuse."""

    @abstractmethod
    def describe(
        self, room: "Room", attendance: "Attendance", rows: list["Row"]
    ) -> tuple[dict[str, Any], datetime | None]:
        """Return this kind's fields of `RoomView`, and when time alone will change them."""


#: By `Room.is_class`.
KINDS: dict[bool, Kind] = {}
