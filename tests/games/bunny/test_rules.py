from types import SimpleNamespace

import pytest

from games.bunny.rules import BunnyState, Pick, Restart, Sum
from games.cruncher.rules import Crunch, Pass, Roll
from games.engine.dice import Dice
from games.engine.moves import Quit
from games.engine.rules import IllegalMoveError
from games.registry import MODES

RULES = MODES["bunny-1"].rules
START = BunnyState(goal=15)


def loaded(value):
    return SimpleNamespace(roll=lambda *position: value)


def apply(state, move):
    return RULES.apply(state, move, loaded(5))


def pick(state, value):
    return RULES.apply(state, Pick(20), loaded(value))[0]


def hop(state, *values):
    for value in values:
        state, last = apply(pick(state, value), Sum(state.total + value))
    return state, last


def board(state, *fields):
    return tuple(RULES.board(state)[field] for field in fields)


@pytest.mark.parametrize(
    ("mode", "lowest", "highest", "columns"),
    [("bunny-1", 10, 20, 4), ("bunny-2", 20, 50, 8), ("bunny-3", 50, 100, 15)],
)
def test_a_level_has_its_columns_and_every_goal_in_its_range(mode, lowest, highest, columns):
    rules = MODES[mode].rules
    boards = [rules.board(rules.start(Dice(b"%d" % n))) for n in range(1000)]
    assert {board["goal"] for board in boards} == set(range(lowest, highest + 1))
    assert {board["columns"] for board in boards} == {columns}


def test_the_total_leaves_out_a_die_that_is_not_yet_added():
    state, last = RULES.apply(hop(START, 3)[0], Pick(8), loaded(6))
    assert last.outcome == "picked"
    assert board(state, "column", "total", "rolled") == (2, 3, {"die": 8, "value": 6})


def test_the_right_total_hops_on():
    state, last = hop(START, 3, 6)
    assert last.outcome == "hopped"
    assert board(state, "round", "column", "total", "rolled") == (1, 3, 9, None)


@pytest.mark.parametrize("typed", [0, 8, 999])
def test_a_wrong_total_is_a_slip_that_costs_nothing_and_gives_no_answer(typed):
    before = pick(hop(START, 3)[0], 6)
    state, last = apply(before, Sum(typed))
    assert RULES.board(state) == RULES.board(before) | {"slips": 1}
    assert last == type(last)(outcome="slip")
    assert apply(state, Sum(9))[1].outcome == "hopped"


def test_a_total_over_the_goal_is_judged_only_once_it_is_typed_right():
    state, last = apply(pick(START, 19), Sum(18))
    assert (last.outcome, state.round) == ("slip", 1)
    assert apply(state, Sum(19))[1].outcome == "bust"


def test_the_goal_in_the_last_column_wins():
    state, last = hop(START, 5, 5, 4, 1)
    assert (last.outcome, last.points, state.status) == ("won", 15, "won")
    assert board(state, "round", "total", "sums") == (1, 15, [15])
    assert RULES.progress(state).done == 4


@pytest.mark.parametrize(
    ("values", "ending"),
    [((16,), "bust"), ((5, 5, 4, 2), "bust"), ((15, 1), "bust"), ((5, 5, 3, 1), "short")],
)
def test_a_lost_round_scores_its_total_and_is_followed_by_the_next(values, ending):
    state, last = hop(START, *values)
    assert (last.outcome, last.points, state.status) == (ending, sum(values), "playing")
    assert board(state, "goal", "round", "column", "total", "sums") == (15, 2, 1, 0, [sum(values)])
    assert (RULES.progress(state).count, RULES.progress(state).done) == (2, 0)


def test_reaching_the_goal_early_wins_nothing():
    state, last = hop(START, 10, 5)
    assert (last.outcome, last.points, state.status) == ("hopped", 0, "playing")


def test_a_restart_ends_the_round_as_short_at_its_present_total():
    state, last = apply(hop(START, 10, 4)[0], Restart())
    assert (last.outcome, last.points) == ("short", 14)
    assert board(state, "round", "total", "sums") == (2, 0, [14])


@pytest.mark.parametrize(("first_hop", "hopeless"), [(12, False), (13, True)])
def test_a_round_is_hopeless_once_the_hops_left_must_overshoot(first_hop, hopeless):
    assert board(hop(START, first_hop)[0], "hopeless") == (hopeless,)


@pytest.mark.parametrize(("goal", "hopeless"), [(23, False), (24, True)])
def test_a_round_is_hopeless_once_the_hops_left_must_fall_short(goal, hopeless):
    assert board(hop(BunnyState(goal=goal), 1, 1, 1)[0], "hopeless") == (hopeless,)


@pytest.mark.parametrize(
    ("values", "status"), [((16,), "lost"), ((1, 1, 1, 1), "lost"), ((5, 5, 4, 1), "won")]
)
def test_round_fifty_is_the_last(values, status):
    state = START
    for _ in range(49):
        state, _ = hop(state, 20)
    assert (state.status, state.round) == ("playing", 50)

    state, _ = hop(state, *values)
    assert (state.status, RULES.progress(state).count, len(state.sums)) == (status, 50, 50)


def test_quitting_scores_nothing_for_the_round_in_play():
    state, last = apply(pick(hop(START, 20, 3)[0], 2), Quit())
    assert (last.outcome, last.points, state.status) == ("quit", 0, "quit")
    assert (RULES.progress(state).count, state.sums) == (2, (20,))


@pytest.mark.parametrize(
    "move", [Sum(0), Pick(6), Pick(0), Pick(-4), Roll(), Pass(), Crunch((1,))], ids=repr
)
def test_between_columns_only_a_known_die_can_be_picked(move):
    with pytest.raises(IllegalMoveError):
        apply(START, move)


@pytest.mark.parametrize("move", [Pick(4), Restart(), Sum(-1), Sum(1000)], ids=repr)
def test_a_rolled_die_must_be_answered_with_a_total_in_range(move):
    with pytest.raises(IllegalMoveError):
        apply(pick(START, 5), move)
