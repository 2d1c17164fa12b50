"""A room as its members are sent it. It is the same for them all, so it holds progress only."""

import datetime
from typing import Literal

from msgspec import Struct

from games.engine.rules import Status
from games.state.ghost_tracks import Point
from rooms.scoring.awards import Award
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
    mistakes: int = 0
    #: 0 unless the race has a goal.
    extra_carrots: int = 0
    #: None in a class, where only the teacher is told who has which level.
    mode: str | None = None
    #: None until the race has a winner, whose `over_par` would give it away in any case.
    par: int | None = None
    over_par: int | None = None
    #: Between races, this is their team for the next.
    team: int | None = None
    raced_for: int | None = None
    place: int | None = None
    earlier: bool = False
    void: bool = False
    #: A bot's strength, and while it races, the track for the browser to play back.
    bot: int | None = None
    track: list[Point] | None = None


class Bystander(Struct, frozen=True, omit_defaults=True):
    """A member who is online and has no row, such as one who waits for the next race."""

    player: str
    name: str
    character: str
    team: int | None = None


class Member(Struct, frozen=True):
    """A seat, as its host is shown it."""

    player: str
    name: str
    role: str
    online: bool


class Score(Struct, frozen=True, kw_only=True):
    """A racer's line in a match's table."""

    player: str
    name: str
    character: str | None
    bot: int | None
    points: int
    place: int
    #: The points of the last race that has ended, and the place before it.
    gained: int
    was: int | None


class TeamScore(Struct, frozen=True):
    team: int
    points: int
    place: int
    #: How many people's results made it. In a match, the fewest in any race that has ended.
    size: int
    #: In a match, the points of the last race that has ended.
    gained: int = 0


class MatchView(Struct, frozen=True, kw_only=True):
    race: int
    of: int
    modes: list[str]
    #: The time limit of each race.
    minutes: int
    over: bool
    #: It was ended as it stood, with nothing doubled.
    cut_short: bool
    paused: bool
    next_at: int | None
    scores: list[Score]
    teams: list[TeamScore]
    awards: list[Award]
    #: In a class, the only racers in `scores` and `awards` whom its screens may name.
    leaders: list[str]


class Person(Struct, frozen=True):
    player: str
    name: str
    character: str


class Ending(Struct, frozen=True):
    count: int
    done: int
    of: int
    elapsed_ms: int | None
    #: None but for a win on a day with more than one level.
    over_par: int | None


class DayLine(Person, frozen=True, kw_only=True):
    """Someone who has begun the room's daily today."""

    mode: str
    status: Status
    void: bool
    #: These three are None until the game has ended, and for a void one.
    result: Ending | None
    place: int | None
    points: int | None


class WeekScore(Person, frozen=True):
    points: int
    place: int


class Today(Struct, frozen=True, kw_only=True):
    date: datetime.date
    number: int
    #: The room's daily today. A change that came after someone had begun it waits for tomorrow.
    mode: str
    #: The mode that counts today, for each member for whom it is another.
    levels: dict[str, str]
    played: list[DayLine]
    #: The longest-standing few of the members who have not begun, and how many there are in all.
    waiting: list[Person]
    waiting_count: int
    week: list[WeekScore]
    #: Last week's.
    champions: list[WeekScore]
    streak: int


class RoomView(Struct, frozen=True, kw_only=True, rename={"is_class": "class"}):
    code: str
    version: int
    name: str
    locked: bool
    reactions: bool
    host: str
    stand_in: str | None

    #: None in a class.
    daily: str | None
    #: None in a class, and while a race or a match is under way.
    today: Today | None

    # The next race
    mode: str
    deal: str
    minutes: int
    bots: list[int]
    last_call: bool
    teams: int
    next_deal: str | None
    #: The status of each member's game on today's daily, if they have begun it.
    played: dict[str, str]

    # The race that is running, or was run last
    race: int
    race_mode: str | None = None
    race_daily: int | None = None
    #: Someone races at a level of their own.
    has_levels: bool = False
    phase: Phase
    starts_at: int | None = None
    ends_at: int | None = None
    last_call_at: int | None = None
    ended_at: int | None = None
    #: The carrots that a class tries to gather.
    goal: int | None = None
    team_scores: list[TeamScore] = []
    match: MatchView | None

    rows: list[Row]
    others: list[Bystander]
    watchers: list[str]
    #: The watchers that are a big screen, and not a person.
    screens: list[str]
    #: Outside a class, the members who go by a name that the host gave them.
    renamed: list[str] = []
    #: Outside a class, each member's own mode in each game, if they have one.
    levels: dict[str, dict[str, str]] = {}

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
