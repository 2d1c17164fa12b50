import pytest

from games.cruncher.reference import reference_move
from games.cruncher.rules import CruncherState
from games.engine.dice import Dice
from games.registry import MODES


def some_dice(how_many):
    return [Dice(number.to_bytes(32)) for number in range(how_many)]


def reference_count(mode, dice):
    rules = MODES[mode].rules
    state = rules.start(dice)
    while state.status == "playing":
        state, _ = rules.apply(state, MODES[mode].reference.choose(rules, state), dice)
    return rules.progress(state).count


@pytest.mark.parametrize(
    ("mode", "rate"), [("cruncher-easy", 0.43), ("cruncher-hard", 0.76), ("cruncher-combo", 0.37)]
)
def test_a_known_share_of_seeds_is_kept(mode, rate):
    kept = sum(MODES[mode].is_worth_playing(dice) for dice in some_dice(1000))
    assert kept / 1000 == pytest.approx(rate, abs=0.04)


@pytest.mark.parametrize(
    ("mode", "limit"), list(zip(MODES, [17, 20, 25, 16, 3, 3, 3], strict=True))
)
def test_a_seed_is_kept_exactly_when_the_reference_wins_within_the_limit(mode, limit):
    counts = {dice: reference_count(mode, dice) for dice in some_dice(100)}
    assert {limit, limit + 1} <= set(counts.values())
    for dice, count in counts.items():
        assert MODES[mode].is_worth_playing(dice) == (count <= limit)


@pytest.mark.parametrize(
    ("mode", "faces", "grid", "expected"),
    [
        ("cruncher-easy", (5, 6), range(13), {11}),
        ("cruncher-easy", (4, 5), range(13), {4, 5}),
        ("cruncher-easy", (4, 5), [1, 4, 9], {9}),
        ("cruncher-hard", (3, 4, 6), range(24), {22}),
        ("cruncher-hard", (3, 4, 5), [17, 19], {19}),
        ("cruncher-combo", (4, 5), range(13), {1, 4, 5, 9}),
    ],
)
def test_the_reference_takes_the_rarest_numbers_and_on_a_tie_the_highest(
    mode, faces, grid, expected
):
    state = CruncherState(open=tuple(grid), throws=1, faces=faces)
    assert set(reference_move(MODES[mode].rules, state).numbers) == expected
