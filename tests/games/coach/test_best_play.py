"""The solvers, against known answers, plain recursion and simulated play."""

from fractions import Fraction
from functools import cache
from itertools import chain, combinations, product
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from games.bunny.coach import BunnyCoach, best_die, chance
from games.bunny.rules import DICE, BunnyState, Hop, Pick
from games.coach.review import par_of
from games.cruncher.coach import TIE, CruncherCoach
from games.cruncher.rules import Crunch, Cruncher, CruncherState, Pass
from games.cruncher.solver import mask_of, solve, throws_of
from games.engine.dice import Dice
from games.registry import MODES
from tests.support.processes import hard_table

EXPECTED_ROLLS = {
    "cruncher-starter": 20.9379,
    "cruncher-easy": 25.5205,
    "cruncher-hard": 24.7386,
    "cruncher-combo": 23.7493,
}


def table_of(mode):
    if mode == hard_table.MODE:
        return np.fromfile(hard_table.built(), "<f4", 1 << 24)
    return solve(MODES[mode].rules)


def crunches(rules, faces, grid):
    moves = [option.numbers for option in rules.options(faces, grid)]
    if not rules.combo:
        return moves
    groups = chain(*(combinations(moves, size) for size in range(1, len(moves) + 1)))
    return [tuple(chain(*group)) for group in groups]


def without(grid, numbers):
    return tuple(number for number in grid if number not in numbers)


@cache
def rolls_by_recursion(rules, grid):
    """In exact fractions, over every throw in every order."""
    if not grid:
        return Fraction(0)
    throws = list(product(range(1, 7), repeat=rules.dice))
    bests = [
        min(rolls_by_recursion(rules, without(grid, move)) for move in moves)
        for faces in throws
        if (moves := crunches(rules, faces, grid))
    ]
    return (len(throws) + sum(bests)) / len(bests)


@cache
def chance_by_recursion(need, hops, die=None):
    if not hops or need < 0:
        return Fraction(need == 0)
    if die is None:
        return max(chance_by_recursion(need, hops, each) for each in DICE)
    return sum(chance_by_recursion(need - face, hops - 1) for face in range(1, die + 1)) / die


@pytest.mark.parametrize(("mode", "rolls"), EXPECTED_ROLLS.items())
def test_a_full_grid_takes_its_known_expected_rolls(mode, rolls):
    assert table_of(mode)[-1] == pytest.approx(rolls, abs=1e-4)


@pytest.mark.parametrize("mode", EXPECTED_ROLLS)
def test_small_grids_agree_with_plain_recursion_to_well_within_a_tie(mode):
    rules, table = MODES[mode].rules, table_of(mode)
    for seed in range(2):
        numbers = sorted(
            Random(seed).sample(range(7), 3) + Random(seed).sample(range(7, rules.size), 3)
        )
        for grid in chain(*(combinations(numbers, size) for size in range(7))):
            exact = float(rolls_by_recursion(rules, grid))
            assert table[mask_of(grid)] == pytest.approx(exact, abs=TIE / 10)


@pytest.mark.parametrize("mode", EXPECTED_ROLLS)
def test_no_crunch_is_ever_worse_than_a_bad_pass(mode):
    """The solver leaves bad passes out. Crunching a number can spoil a pair of faces."""
    rules, table = MODES[mode].rules, table_of(mode)
    cube = table.reshape((2,) * rules.size)
    for move in {move for throw in throws_of(rules).values() for move in throw.moves}:
        bits = [move >> number & 1 for number in reversed(range(rules.size))]
        before, after = (tuple(side if bit else slice(None) for bit in bits) for side in (1, 0))
        assert (cube[after] < cube[before] + 1).all()


@pytest.mark.parametrize("combo", [False, True])
def test_a_crunch_costs_what_plain_recursion_says_and_exact_ties_cost_nothing(combo):
    rules = Cruncher(dice=2, highest=6, combo=combo)
    coach, ties = CruncherCoach(rules, solve(rules)), 0
    for grid in chain(*(combinations(range(7), size) for size in range(1, 8))):
        for faces in throws_of(rules):
            state = CruncherState(open=grid, throws=1, faces=faces)
            rolls = {
                Crunch(move): rolls_by_recursion(rules, without(grid, move))
                for move in crunches(rules, faces, grid)
            }
            rolls[Pass()] = rolls_by_recursion(rules, grid) + bool(rolls)
            least = min(rolls.values())
            ties += sum(value == least for value in rolls.values()) > 1
            for move, value in rolls.items():
                cost = coach.judge(state, move).cost
                assert cost == pytest.approx(float(value - least), abs=TIE)
                assert cost == 0 or value != least
    assert ties or combo


def test_a_pick_costs_what_plain_recursion_says_and_exact_ties_cost_nothing():
    coach = BunnyCoach(MODES["bunny-1"].rules)
    for need, done, die in product(range(17), range(4), DICE):
        state = BunnyState(goal=need + done, hops=(Hop(2, 1),) * done)
        if chance(state.goal, 4):
            lost = chance_by_recursion(need, 4 - done) - chance_by_recursion(need, 4 - done, die)
            assert coach.judge(state, Pick(die)).cost == float(lost)


@pytest.mark.parametrize("mode", MODES)
def test_simulated_play_takes_the_solved_count_within_its_sampling_error(mode, coaches):
    rules, luck = MODES[mode].rules, Random(1)
    deals = [Dice(luck.randbytes(32)) for _ in range(1500)]

    def expected(dice):
        return EXPECTED_ROLLS.get(mode) or 1 / chance(rules.start(dice).goal, rules.columns)

    errors = [par_of(rules, dice, coaches.get(mode)) - float(expected(dice)) for dice in deals]
    assert abs(fmean(errors)) < 3 * stdev(errors) / sqrt(len(errors))


@pytest.mark.parametrize(
    ("mode", "average"), [("bunny-1", 0.3094), ("bunny-2", 0.3631), ("bunny-3", 0.3876)]
)
def test_a_bunny_round_has_its_known_chance_over_the_goals_of_a_level(mode, average):
    rules = MODES[mode].rules
    chances = [chance(goal, rules.columns) for goal in rules.goals]
    assert float(sum(chances) / len(chances)) == pytest.approx(average, abs=5e-5)


def test_a_goal_of_45_in_eight_columns_is_best_begun_with_the_d20():
    assert float(chance(45, 8)) == pytest.approx(0.3430, abs=5e-5)
    assert best_die(45, 8) == 20


@pytest.mark.parametrize(("need", "die"), [(2, 2), (3, 4), (5, 8), (9, 12), (13, 20)])
def test_the_last_hop_takes_the_smallest_die_that_can_make_it(need, die):
    assert best_die(need, 1) == die


def test_of_equally_hopeless_dice_the_largest_is_taken():
    assert (chance(2, 3), best_die(2, 3)) == (0, 20)
