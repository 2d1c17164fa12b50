"""Number Cruncher: clear a grid of numbers in as few rolls as possible."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import islice
from math import ceil
from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from games.cruncher.arithmetic import EVERY_SIGN, results, signs_in, skills_needed
from games.engine.dice import Dice
from games.engine.moves import Move, Quit
from games.engine.rules import (
    OUT_OF_TURN,
    IllegalMoveError,
    Miss,
    Outcome,
    Played,
    Plot,
    Progress,
    Remark,
    Status,
)
from games.engine.skills import Chance, Skill

SIDES = 6
MOST_IN_A_COMBO = 6  # (2, 6) gives 2, 3, 4, 6, 8 and 12.
#: They differ by a mark or in lightness, so that they can be told apart without colour.
BEST_CHOICE, OTHER_CRUNCH, GOOD_PASS, BAD_PASS = "✅", "🟩", "⬜", "⬛"
SQUARES_A_ROW = 5
MOST_SQUARES = 50
BAD_SELECTION = "bad_selection"

SlipReason = Literal["not_made", "one_move", "part_of_faces", "face_crunched"]


class Roll(Move, frozen=True):
    pass


class Crunch(Move, frozen=True):
    numbers: tuple[int, ...]

    def normalised(self) -> Self:
        return replace(self, numbers=tuple(sorted(self.numbers)))


class Pass(Move, frozen=True):
    pass


class CruncherState(Struct, frozen=True):
    open: tuple[int, ...]
    status: Status = Status.PLAYING
    throws: int = 0
    faces: tuple[int, ...] = ()
    good_passes: int = 0
    bad_passes: int = 0
    slips: int = 0

    @property
    def count(self) -> int:
        """A bad pass costs a roll but skips no dice, so the count can run ahead of the throws."""
        return self.throws + self.bad_passes


class Option(Struct, frozen=True):
    """Numbers that a throw can crunch. `how` is their arithmetic, or the faces as "4, 5"."""

    numbers: tuple[int, ...]
    how: str
    faces: bool = False


class Crunched(Outcome, frozen=True, kw_only=True):
    made: tuple[Option, ...]


class BadPass(Outcome, frozen=True, kw_only=True):
    dice: tuple[int, ...]
    missed: tuple[Option, ...]


class Slip(Outcome, frozen=True, kw_only=True):
    reason: SlipReason
    numbers: tuple[int, ...]


@cache
def _every_option(faces: tuple[int, ...], signs: str, combo: bool) -> list[Option]:
    answers = (Option((number,), how) for number, how in results(faces, signs).items())
    found = {option.numbers: option for option in answers}
    showing = tuple(sorted(set(faces)))
    for numbers in [(face,) for face in showing] if combo else [showing]:
        found.setdefault(numbers, Option(numbers, ", ".join(map(str, numbers)), faces=True))
    return sorted(found.values(), key=lambda option: (len(option.numbers), option.numbers))


def _square_for(played: Played) -> str | None:
    if isinstance(played.outcome, Crunched):
        return BEST_CHOICE if played.is_best else OTHER_CRUNCH
    return {"good_pass": GOOD_PASS, "bad_pass": BAD_PASS}.get(played.outcome.outcome)


@dataclass(frozen=True)
class Cruncher:
    dice: int
    highest: int
    combo: bool = False
    signs: str = EVERY_SIGN

    state_type = CruncherState

    @property
    def size(self) -> int:
        return self.highest + 1

    @property
    def grid(self) -> tuple[int, ...]:
        return tuple(range(self.size))

    def start(self, dice: Dice) -> CruncherState:
        return CruncherState(open=self.grid)

    def options(self, faces: tuple[int, ...], grid: tuple[int, ...]) -> tuple[Option, ...]:
        """List what `faces` can crunch in `grid`. In Combo, any of them can be played together."""
        left, every = set(grid), _every_option(faces, self.signs, self.combo)
        return tuple(option for option in every if left.issuperset(option.numbers))

    def apply(self, state: CruncherState, move: Move, dice: Dice) -> tuple[CruncherState, Outcome]:
        match move:
            case Roll() if not state.throws:
                return self._throw(state, dice), Outcome(outcome="rolled")
            case Crunch(numbers) if state.throws:
                return self._crunch(state, numbers, dice)
            case Pass() if state.throws:
                return self._pass(state, dice)
            case Quit():
                return replace(state, status=Status.QUIT), Outcome(outcome="quit")
        raise IllegalMoveError(OUT_OF_TURN)

    def progress(self, state: CruncherState) -> Progress:
        most_at_once = MOST_IN_A_COMBO if self.combo else self.dice
        crunches = ceil(len(state.open) / most_at_once)
        least = max(state.count, 1) + max(crunches - 1, 0)
        return Progress(state.status, state.count, self.size - len(state.open), least)

    @property
    def winning_carrots(self) -> int:
        return self.size

    def count_played(self, progress: Progress) -> int:
        return progress.count

    def shortfall(self, state: CruncherState) -> tuple[float, ...]:
        return len(state.open) / self.size, state.count

    def mistakes(self, state: CruncherState) -> int:
        return state.slips + state.bad_passes

    def board(self, state: CruncherState) -> dict[str, Any]:
        return {
            "dice": list(state.faces) or None,
            "dice_count": self.dice,
            "signs": self.signs,
            "combo": self.combo,
            "open": list(state.open),
            "good_passes": state.good_passes,
            "bad_passes": state.bad_passes,
            "slips": state.slips,
        }

    def figures(self, state: CruncherState) -> dict[str, int]:
        return {"good_passes": state.good_passes, "bad_passes": state.bad_passes}

    def picture(self, state: CruncherState, played: Iterable[Played]) -> str:
        squares = list(islice(filter(None, map(_square_for, played)), MOST_SQUARES))
        rows = [
            "".join(squares[at : at + SQUARES_A_ROW])
            for at in range(0, len(squares), SQUARES_A_ROW)
        ]
        answered = state.throws - (state.status is not Status.WON)
        return "\n".join(rows) + "…" * (len(squares) < answered)

    def remark(self, before: CruncherState, after: CruncherState, outcome: Outcome) -> Remark:
        where = before.throws, sum(1 << number for number in before.open), before.faces
        if not before.throws or outcome.outcome in ("slip", "quit"):
            return Remark(*where)
        done = self.size - len(after.open)
        plot = Plot(before.throws + after.bad_passes, done, done)
        missed = outcome.missed if isinstance(outcome, BadPass) else ()
        sums = (Miss(f"{o.how} = {o.numbers[0]}", signs_in(o.how)) for o in missed if not o.faces)
        return Remark(*where, plot, tuple(sums), is_bad_pass=isinstance(outcome, BadPass))

    def chances(self, before: CruncherState, move: Move, outcome: Outcome) -> list[Chance]:
        """A wrong number tells which skill failed only where the throw offers just one."""
        if isinstance(outcome, Crunched):
            return [Chance(skill, is_right=True) for skill in self.skills_for(before, move)]
        offered = self._sums_in(before.faces, self.options(before.faces, before.open))
        is_wrong_number = isinstance(outcome, Slip) and outcome.reason == "not_made"
        if isinstance(outcome, BadPass) or (is_wrong_number and len(offered) == 1):
            return [Chance(skill, False, tuple(sums)) for skill, sums in offered.items()]
        return []

    def skills_for(self, state: CruncherState, move: Move) -> set[Skill]:
        if not isinstance(move, Crunch):
            return set()
        return set(self._sums_in(state.faces, self._made_by(state, set(move.numbers))))

    def target(self, dice: Dice) -> int:
        return self.size

    def is_hopeless(self, dice: Dice, spot: int, position: int) -> bool:
        return False

    def locate(self, spot: int) -> dict[str, int]:
        return {"roll": spot}

    def _sums_in(self, faces: tuple[int, ...], options: Iterable[Option]) -> dict[Skill, list[str]]:
        """Sort options by the skill that each needs. One that the dice show needs none."""
        needed, showing = skills_needed(faces, self.signs), set(faces)
        sums: dict[Skill, list[str]] = {}
        for numbers in (set(option.numbers) for option in options):
            if not (numbers <= showing if self.combo else numbers == showing):
                skill, written = needed[numbers.pop()]
                sums.setdefault(skill, []).append(written)
        return sums

    def _made_by(self, state: CruncherState, chosen: set[int]) -> tuple[Option, ...]:
        options = self.options(state.faces, state.open)
        if self.combo:
            return tuple(option for option in options if chosen.issuperset(option.numbers))
        return tuple(option for option in options if chosen == set(option.numbers))

    def _throw(self, state: CruncherState, dice: Dice) -> CruncherState:
        throw = state.throws + 1
        faces = tuple(dice.roll(SIDES, "throw", throw, die) for die in range(self.dice))
        return replace(state, throws=throw, faces=faces)

    def _crunch(
        self, state: CruncherState, numbers: tuple[int, ...], dice: Dice
    ) -> tuple[CruncherState, Outcome]:
        chosen = set(numbers)
        if not chosen or len(chosen) < len(numbers) or not chosen.issubset(state.open):
            raise IllegalMoveError(BAD_SELECTION)

        made = self._made_by(state, chosen)
        if sum(len(option.numbers) for option in made) < len(chosen):
            return replace(state, slips=state.slips + 1), self._explain_slip(state, chosen)

        state = replace(state, open=tuple(n for n in state.open if n not in chosen))
        if not state.open:
            return replace(state, status=Status.WON), Crunched(outcome="won", made=made)
        return self._throw(state, dice), Crunched(outcome="crunched", made=made)

    def _explain_slip(self, state: CruncherState, chosen: set[int]) -> Slip:
        """Name the first thing wrong with a selection, and the numbers that it concerns."""

        def slip(reason: SlipReason, numbers: set[int]) -> Slip:
            return Slip(outcome="slip", reason=reason, numbers=tuple(sorted(numbers)))

        showing, answers = set(state.faces), set(results(state.faces, self.signs))
        if strangers := chosen - showing - answers:
            return slip("not_made", strangers)
        if chosen <= answers or not chosen <= showing:
            return slip("one_move", chosen)
        if crunched := showing.difference(state.open):
            return slip("face_crunched", crunched)
        return slip("part_of_faces", showing)

    def _pass(self, state: CruncherState, dice: Dice) -> tuple[CruncherState, Outcome]:
        if missed := self.options(state.faces, state.open):
            outcome = BadPass(outcome="bad_pass", dice=state.faces, missed=missed)
            return self._throw(replace(state, bad_passes=state.bad_passes + 1), dice), outcome
        state = replace(state, good_passes=state.good_passes + 1)
        return self._throw(state, dice), Outcome(outcome="good_pass")
