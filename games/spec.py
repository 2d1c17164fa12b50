"""The shape of a game's spec: all that the rest of the server knows about one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.functional import Promise

from games.coach.contract import Coach
from games.coach.panel import Panel
from games.coach.reference_player import Reference, is_worth_playing
from games.engine.dice import Dice
from games.engine.guide import Guide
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
    #: Without one, a deal only has to pass the reference player's test.
    panel: Panel | None = None
    #: A plain function is called once in each process, and must be quick.
    coach: Callable[[], Coach[Any]] | TableCoach
    #: The game's help is not true of it, so it has templates/games/SLUG/help_KEY.html.
    has_own_help: bool = False
    #: Its guided first game, which modes that share a How to Play share too. It needs a guide.js.
    guide: Guide | None = None
    game: "GameSpec" = field(init=False, repr=False)

    @property
    def title(self) -> str:
        return f"{self.game.title} · {self.label}"

    @property
    def help(self) -> str:
        """Names its How to Play, in addresses and in dialogs' ids."""
        return self.key if self.has_own_help else self.game.slug

    @property
    def help_template(self) -> str:
        name = f"help_{self.key}" if self.has_own_help else "help"
        return f"games/{self.game.slug}/{name}.html"

    @property
    def help_title(self) -> Promise | str:
        return self.label if self.has_own_help else self.game.title

    def is_worth_playing(self, dice: Dice) -> bool:
        return is_worth_playing(self.rules, self.reference, dice)


@dataclass(eq=False, kw_only=True)
class GameSpec:
    #: Names the game's files under templates/games/ and static/.
    slug: str
    title: Promise | str
    pitch: Promise | str
    #: What the game counts, where fewer is better, as a heading, in a sentence, and with a number.
    count_label: Promise | str
    count_noun: Promise | str
    count_in_words: Callable[[int], str]
    #: In the order that pages list them.
    modes: Sequence[ModeSpec]
    #: The level of the mode that is offered when nobody has chosen one.
    default_level: int = 1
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

    @property
    def default_mode(self) -> ModeSpec:
        return next(mode for mode in self.modes if mode.level == self.default_level)

    @property
    def modes_with_help(self) -> list[ModeSpec]:
        """One mode for each How to Play that the game has."""
        return [mode for mode in self.modes if mode.has_own_help or mode is self.default_mode]
