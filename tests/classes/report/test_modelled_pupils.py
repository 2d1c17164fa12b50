"""The report tells kinds of pupil apart. Run with `-s` to see the figures in docs/homework.md.

Their reports are made without a database, so that there can be hundreds.
"""

import random
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from classes.models import Pupil, Scores, Tally
from classes.state.marks import Counted, mark_of
from classes.state.report.advice import only_slow
from classes.state.report.pupils import LATEST_GAMES, PupilReport
from games.engine.dice import Dice
from games.models import Deal, Game
from games.registry import MODES
from games.state.coaches import require_coach
from tests.support.pupils import Model

EASY = "cruncher-easy"
START = datetime(2027, 6, 1, tzinfo=UTC)
#: CI's few show that it works, and the many how often.
CROWDS = [6, pytest.param(200, marks=pytest.mark.thorough)]


@cache
def seeds(mode):
    luck = random.Random(0)
    drawn = (luck.randbytes(32) for _ in range(1500))
    return [seed for seed in drawn if MODES[mode].is_worth_playing(Dice(seed))]


def report_on(models, luck, mode=EASY):
    """Play one game as each of the models, in order."""
    marks, coach = [], require_coach(mode)
    for model in models:
        deal = Deal(mode=mode, seed=luck.choice(seeds(mode)))
        moves = enumerate(model.moves(mode, deal.dice, coach, luck))
        log = [(move, START + timedelta(seconds=n * model.seconds)) for n, move in moves]
        marks.append(mark_of(Counted(Game(deal=deal), "", log), coach))
    totals = {column: sum(getattr(m, column) for m in marks) for column in Scores.columns()}
    return PupilReport(Pupil(), Tally(**totals), marks[::-1][:LATEST_GAMES])


def weaknesses(report):
    return {cell.skill for cell in report.cells if cell.verdict == "help"}


def share(name, outcomes):
    outcomes = list(outcomes)
    print(f"\n{name}: {sum(outcomes)} of {len(outcomes)}")  # noqa: T201
    return sum(outcomes) / len(outcomes)


@pytest.mark.parametrize("pupils", CROWDS)
@pytest.mark.parametrize(
    ("model", "mode", "games", "skills"),
    [
        (Model(), EASY, 10, set()),
        (Model(signs="+−×"), EASY, 80, {"divide"}),
        (Model(signs="+−"), EASY, 10, {"multiply"}),
        (Model(guesses=1), EASY, 10, {"choose"}),
        (Model(errs_carrying=0.5), "bunny-2", 10, {"carry"}),
    ],
    ids=["sound", "cannot divide", "cannot multiply", "chooses badly", "cannot carry"],
)
def test_a_pupil_needs_help_with_their_own_weakness_and_no_other(
    model, mode, games, skills, pupils, request
):
    luck = random.Random(1)
    reports = (report_on([model] * games, luck, mode) for _ in range(pupils))
    assert share(request.node.name, (weaknesses(each) == skills for each in reports)) >= 0.8


@pytest.mark.parametrize("pupils", CROWDS)
def test_one_who_is_only_slow_needs_time_and_no_help(pupils):
    luck = random.Random(2)
    others = [Model(seconds=seconds) for seconds in (2, 3, 4, 5)] + [Model(guesses=1, seconds=9)]
    classmates = [report_on([model] * 10, luck) for model in others]
    slow = (report_on([Model(seconds=10)] * 10, luck) for _ in range(pupils))
    assert share("only slow", (only_slow([*classmates, each]) == [each] for each in slow)) >= 0.95


@pytest.mark.parametrize("pupils", CROWDS)
def test_one_who_improves_shows_as_improving_and_never_as_slipping(pupils):
    luck, learning = random.Random(3), [Model(errs=0.4 - 0.35 * n / 39) for n in range(40)]
    reports = [report_on(learning, luck) for _ in range(pupils)]
    assert share("improving", (bool(each.moving("up")) for each in reports)) >= 0.8
    assert not any(each.moving("down") for each in reports)


@pytest.mark.parametrize("pupils", [20, pytest.param(200, marks=pytest.mark.thorough)])
def test_a_steady_pupil_rarely_shows_as_improving(pupils):
    luck = random.Random(4)
    reports = (report_on([Model(errs=0.2)] * 40, luck) for _ in range(pupils))
    assert share("steady, but shown improving", (bool(r.moving("up")) for r in reports)) <= 0.05
