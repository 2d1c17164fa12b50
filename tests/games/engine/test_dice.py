"""Stored games replay through the dice, so the known answers here must never be updated."""

from collections import Counter

import pytest

from games.bunny.rules import BunnyState, Hop, Pick
from games.cruncher.rules import Pass, Roll
from games.engine.dice import Dice
from games.registry import MODES

DICE = Dice(bytes(range(32)))
THROWS = [(1, 4, 2), (2, 5, 2), (4, 6, 4), (3, 6, 4), (3, 1, 5), (5, 4, 6)]


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode.startswith("cruncher")])
def test_a_seed_fixes_the_throws_for_good(mode):
    rules = MODES[mode].rules
    state, _ = rules.apply(rules.start(DICE), Roll(), DICE)
    for throw in THROWS:
        assert state.faces == throw[: rules.dice]
        state, _ = rules.apply(state, Pass(), DICE)


def test_a_seed_fixes_the_goals_for_good():
    assert [MODES[f"bunny-{level}"].rules.start(DICE).goal for level in (1, 2, 3)] == [15, 39, 60]


@pytest.mark.parametrize("earlier_hop", [Hop(2, 1), Hop(12, 3)], ids=["coins", "d12s"])
@pytest.mark.parametrize(
    ("round_", "column", "values"),
    [
        (1, 1, [9, 6, 3, 3, 1]),
        (1, 2, [14, 1, 8, 2, 1]),
        (2, 1, [10, 6, 4, 1, 2]),
        (50, 15, [3, 8, 5, 2, 1]),
    ],
)
def test_a_seed_fixes_the_hops_for_good_whatever_came_before(round_, column, values, earlier_hop):
    state = BunnyState(goal=60, round=round_, hops=(earlier_hop,) * (column - 1))
    picked = [MODES["bunny-3"].rules.apply(state, Pick(die), DICE)[0] for die in (20, 12, 8, 4, 2)]
    assert [after.rolled.value for after in picked] == values


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 12, 20])
def test_every_face_is_about_as_likely_as_any_other(sides):
    counts = Counter(DICE.roll(sides, position) for position in range(1000 * sides))
    assert counts == pytest.approx(dict.fromkeys(range(1, sides + 1), 1000), rel=0.12)


def test_a_draw_that_would_favour_the_low_faces_is_made_again(monkeypatch):
    draws = iter([2**64 - 1, 4])
    monkeypatch.setattr(Dice, "_draw", lambda self, label: next(draws))
    assert DICE.roll(6, "anywhere") == 5
