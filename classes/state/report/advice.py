"""What the report says beyond skills: who takes their time, and whose level looks wrong."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from classes.models import Mark, Pupil
from classes.state.report.pupils import PupilReport
from classes.state.report.verdicts import ARITHMETIC, ARITHMETIC_LINES, Score
from games.engine.rules import Status
from games.engine.skills import Skill
from games.registry import GAMES
from games.spec import ModeSpec
from rooms.models import Room
from rooms.state.sql import levels_in

FEWEST_TIMED_MOVES = 30
FEWEST_TIMED_PUPILS = 3
#: Times the pace of the class's middle pupil.
SLOW = 2

FEWEST_GAMES_AT_A_LEVEL = 5
MOST_GAMES_AT_A_LEVEL = 10
#: Percentages: of the arithmetic, of the choices, and of the games, which must have been won.
EASY_ARITHMETIC, EASY_CHOOSING, EASY_WINS = 97, 80, 80


@dataclass(frozen=True)
class LevelAdvice:
    pupil: Pupil
    now: ModeSpec
    suggested: ModeSpec
    games: int
    arithmetic: Score

    @property
    def is_too_easy(self) -> bool:
        return self.suggested.level > self.now.level


def only_slow(reports: Sequence[PupilReport]) -> list[PupilReport]:
    """Find those who need no help, but take twice as long over a move as most of the class."""
    paces = {report: pace for report in reports if (pace := _pace(report.latest))}
    if len(paces) < FEWEST_TIMED_PUPILS:
        return []
    slow = SLOW * median(paces.values())
    return [report for report, pace in paces.items() if pace >= slow and not report.needs_help]


def advise_on_levels(
    room: Room, reports: Iterable[PupilReport], slow: Sequence[PupilReport]
) -> list[LevelAdvice]:
    """Nobody is moved up while they need help with anything, or more time than the rest."""
    levels = levels_in(room)
    return [
        advice
        for report in reports
        for marks in _at_present_levels(report, levels.get(report.pupil.pk, {}))
        if (advice := _advise(report.pupil, marks))
        and not (advice.is_too_easy and (report.needs_help or report in slow))
    ]


def _pace(marks: Sequence[Mark]) -> float | None:
    """Time is set against what each mode's moves usually take, so that levels can be compared."""
    if sum(mark.timed_moves for mark in marks) < FEWEST_TIMED_MOVES:
        return None
    usual = sum(mark.timed_moves * mark.spec.reference.seconds for mark in marks)
    return sum(mark.timed_ms for mark in marks) / usual


def _at_present_levels(report: PupilReport, levels: dict[str, str]) -> Iterator[list[Mark]]:
    """A pupil with no level of their own in a game is at the one that they played last."""
    for slug, game in GAMES.items():
        if marks := [mark for mark in report.latest if mark.spec.game is game]:
            mode = levels.get(slug, marks[0].mode)
            yield [mark for mark in marks if mark.mode == mode][:MOST_GAMES_AT_A_LEVEL]


def _advise(pupil: Pupil, marks: list[Mark]) -> LevelAdvice | None:
    arithmetic, choosing = Score.added_up(marks, *ARITHMETIC), Score.added_up(marks, Skill.CHOOSE)
    if len(marks) < FEWEST_GAMES_AT_A_LEVEL or not arithmetic.is_enough:
        return None
    wins = Score(sum(mark.status == Status.WON for mark in marks), len(marks))
    is_easy = (
        arithmetic.percent >= EASY_ARITHMETIC
        and choosing.percent >= EASY_CHOOSING
        and wins.percent >= EASY_WINS
    )
    is_hard = arithmetic.percent < ARITHMETIC_LINES[0]
    now = marks[0].spec
    by_level = {mode.level: mode for mode in now.game.modes}
    suggested = by_level.get(now.level + is_easy - is_hard, now)
    return None if suggested is now else LevelAdvice(pupil, now, suggested, len(marks), arithmetic)
