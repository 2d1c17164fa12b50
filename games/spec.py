"""The shape of a game's spec: all that the rest of the server knows about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.functional import Promise

from games.coach.contract import Coach
from games.coach.reference_player import Reference, is_worth_playing
from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Rules
from games.tables.file import Table


@dataclass(frozen=True)
class TableCoach:
    """A coach whose table is slow to solve. Another process solves it once, into a file."""

    length: int
    solve: Callable[[], Table]
    make: Callable[[Table], Coach[Any]]


@dataclass(eq=False, kw_only=True)
class ModeSpec:
    """One game at one difficulty."""

    #: Stored with each deal, and used in URLs and the protocol.
    key: str
    label: Promise | str
    description: Promise | str
    #: How hard it is beside the game's other modes, from 1.
    level: int
    rules: Rules[Any]
    reference: Reference
    #: A plain function is called once in each process, and must be quick.
    coach: Callable[[], Coach[Any]] | TableCoach
    game: "GameSpec" = field(init=False, repr=False)

    @property
    def title(self) -> str:
        return f"{self.game.title} · {self.label}"

    def is_worth_playing(self, dice: Dice) -> bool:
        return is_worth_playing(self.rules, self.reference, dice)


@dataclass(eq=False, kw_only=True)
class GameSpec:
    #: Names the game's files under templates/games/ and static/.
    slug: str
    title: Promise | str
    pitch: Promise | str
    #: What the game counts, where fewer is better, as a heading and in a sentence.
    count_label: Promise | str
    count_in_words: Callable[[int], str]
    modes: Sequence[ModeSpec]
    #: The game's own moves. Every game also takes `Quit`.
    moves: Sequence[type[Move]]
    #: What a player is told, for each reason that the rules give in an `IllegalMoveError`.
    illegal_moves: Mapping[str, Promise | str] = field(default_factory=dict)
    #: The reasons in a verdict that leave nothing worth hinting, with what is said instead.
    no_hints: Mapping[str, Promise | str] = field(default_factory=dict)
    has_points: bool = False
    has_passes: bool = False

    def __post_init__(self) -> None:
        for mode in self.modes:
            mode.game = self
