"""A room as its members are sent it. It is the same for them all, so it holds progress only."""

from typing import Literal

from msgspec import Struct

from games.engine.rules import Status
from games.state.ghost_tracks import Point
from rooms.state.attendance import Availability

Phase = Literal["lobby", "countdown", "racing", "finished"]


class Row(Struct, frozen=True, kw_only=True):
    player: str
    name: str
    #: None for a bot.
    character: str | None = None
    online: bool = True
    presence: Availability = "online"
    game: str | None = None
    seq: int = 0
    status: Status | None = None
    done: int = 0
    of: int
    count: int = 0
    least: int = 1
    elapsed_ms: int | None = None
    advanced_at: int | None = None
    place: int | None = None
    earlier: bool = False
    void: bool = False
    #: A bot's strength, and while it races, the track for the browser to play back.
    bot: int | None = None
    track: list[Point] | None = None


class Bystander(Struct, frozen=True):
    """A member who is online and has no row, such as one who waits for the next race."""

    player: str
    name: str


class Member(Struct, frozen=True):
    """A seat, as its host is shown it."""

    player: str
    name: str
    role: str
    online: bool


class RoomView(Struct, frozen=True, kw_only=True, rename={"is_class": "class"}):
    code: str
    version: int
    name: str
    locked: bool
    reactions: bool
    host: str
    stand_in: str | None

    # The next race
    mode: str
    deal: str
    minutes: int
    bots: list[int]
    next_deal: str | None
    #: The status of each member's game on today's daily, if they have begun it.
    played: dict[str, str]

    # The race that is running, or was run last
    race: int
    race_mode: str | None
    race_daily: int | None
    phase: Phase
    starts_at: int | None
    ends_at: int | None

    rows: list[Row]
    others: list[Bystander]
    watchers: list[str]
    #: Outside a class, the members who go by a name that the host gave them.
    renamed: list[str] = []

    # A class
    is_class: bool = False
    teachers: list[str] = []
    #: The only racers whom a pupil's screen or the projector may name.
    leaders: list[str] = []
    private_list: bool = False
    #: The names on the list that nobody has tapped, and the players who have tapped one.
    free_names: list[str] = []
    named: list[str] = []
    #: Whether pupils are shown each, and the players who are not in any case.
    lanes: bool = True
    clocks: bool = True
    without_lanes: list[str] = []
    without_clocks: list[str] = []
