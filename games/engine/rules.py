"""The interface of a game's rules, so that no other code needs to know which game it has."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.skills import Chance, Skill

#: The reason for an illegal move that every game has. A spec gives the words for any others.
OUT_OF_TURN = "out_of_turn"


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    QUIT = "quit"


class IllegalMoveError(Exception):
    """A move that no page would send. A player's honest mistake is a slip, and is accepted."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Outcome(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """What a move led to. A game adds its own details in subclasses."""

    #: "slip", "won" and "quit" mean the same in every game. Any other is the game's own.
    outcome: str
    points: int = 0

    @property
    def is_slip(self) -> bool:
        return self.outcome == "slip"


class Progress(Struct, frozen=True):
    """All that a rival may know of a game: it gives away no dice."""

    status: Status
    count: int
    done: int
    #: No win from here can have a lower count than this.
    least: int
    #: With `done`, what the game adds to a class's goal. Every right answer adds to their sum.
    extra_carrots: int = 0


class Plot(Struct, frozen=True, array_like=True):
    """A point of a game's line on a race's chart. Only `score` could give away the dice."""

    x: int
    done: int
    #: What the chart shows in place of `done` to someone who may see the dice.
    score: int
    #: The line breaks where this changes.
    lap: int = 0


class Miss(Struct, frozen=True, array_like=True):
    """Arithmetic that a player overlooked or got wrong."""

    sum: str
    #: Its signs, of + − × ÷, or "carry" for an addition that crosses a ten.
    operations: tuple[str, ...]


class Played(Struct, frozen=True):
    outcome: Outcome
    #: It was a choice as good as the coach's. Never so while the coach is being prepared.
    is_best: bool


class Remark(Struct, frozen=True):
    """What a race's debrief takes from one move."""

    #: Numbers a point in the game at which everyone has the same dice, such as a throw.
    spot: int
    #: Equal for two players at one spot whose boards offer the same choices at the same cost.
    position: int
    faces: tuple[int, ...]
    #: Only for a move that finishes its spot.
    plot: Plot | None = None
    misses: tuple[Miss, ...] = ()
    #: The move passed when it could have scored.
    is_bad_pass: bool = False


State = TypeVar("State", bound=Struct)


class Rules(Protocol[State]):
    """One game at one difficulty."""

    @property
    def state_type(self) -> type[State]: ...

    @property
    def size(self) -> int:
        """What `Progress.done` reaches in a game that is won."""

    @property
    def winning_carrots(self) -> int:
        """The least that a game which is won adds to a class's goal."""

    def start(self, dice: Dice) -> State:
        """Return the state before the first move."""

    def apply(self, state: State, move: Move, dice: Dice) -> tuple[State, Outcome]:
        """Play `move` in a game that has not ended. Raises IllegalMoveError."""

    def progress(self, state: State) -> Progress: ...

    def count_played(self, progress: Progress) -> int:
        """Return the count, less any part of it that is still wholly ahead of the player."""

    def shortfall(self, state: State) -> tuple[float, ...]:
        """Order games that were not won, at any level: the share left undone, then tie-breaks."""

    def mistakes(self, state: State) -> int:
        """Count the slips, and any other wrong answers."""

    def board(self, state: State) -> dict[str, Any]:
        """Return what the player's own page draws, ready for JSON."""

    def figures(self, state: State) -> dict[str, int]:
        """Return this game's own statistics, as numbers that add up over games."""

    def picture(self, state: State, played: Iterable[Played]) -> str:
        """Draw an ended game in emoji, without spoiling the deal.

        Its moves are only read and judged as far as `played` is iterated.
        """

    def remark(self, before: State, after: State, outcome: Outcome) -> Remark: ...

    def chances(self, before: State, move: Move, outcome: Outcome) -> list[Chance]:
        """List the arithmetic that a move got right or wrong, with no skill twice."""

    def skills_for(self, state: State, move: Move) -> set[Skill]:
        """Return the arithmetic that it takes to see that a choice is on offer."""

    def target(self, dice: Dice) -> int:
        """Return the `Plot.score` at which a game on these dice is won."""

    def is_hopeless(self, dice: Dice, spot: int, position: int) -> bool:
        """Say whether every choice loses from a `Remark`'s place, so that none is the best."""

    def locate(self, spot: int) -> dict[str, int]:
        """Name a `Remark.spot` in the game's own terms."""
