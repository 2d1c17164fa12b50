from collections import Counter
from itertools import chain, combinations, product

import numpy as np
import pytest

from games.coach.bunny import best_die, chance
from games.rules.modes import MODES

CHUNK = 16_384


def moves_by_throw(rules):
    """Pair each throw's chance with its moves on a full grid, as bit masks."""
    throws = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=rules.dice))
    for faces, ways in throws.items():
        moves = [option.numbers for option in rules.options(faces, tuple(range(rules.size)))]
        if rules.combo:
            groups = (combinations(moves, size) for size in range(1, len(moves) + 1))
            moves = [tuple(chain(*group)) for group in chain(*groups)]
        yield ways, [sum(1 << number for number in move) for move in moves]


def expected_rolls(rules):
    """Solve every grid, the emptiest first. A throw with no move is passed and thrown again."""
    throws = list(moves_by_throw(rules))
    masks = {mask for _, moves in throws for mask in moves}
    sizes = np.bitwise_count(np.arange(1 << rules.size, dtype=np.uint32))
    rolls = np.zeros(len(sizes), np.float32)
    for size in range(1, rules.size + 1):
        layer = np.flatnonzero(sizes == size)
        for grids in np.array_split(layer, len(layer) // CHUNK + 1):
            after = {m: np.where(grids & m == m, rolls[grids & ~m], np.inf) for m in masks}
            total = np.full(len(grids), 6.0**rules.dice, np.float32)
            useful = np.zeros(len(grids), np.float32)
            for ways, moves in throws:
                best = after[moves[0]].copy()
                for mask in moves[1:]:
                    np.minimum(best, after[mask], out=best)
                playable = best < np.inf
                total += ways * np.where(playable, best, 0)
                useful += np.float32(ways) * playable
            rolls[grids] = total / useful
    return float(rolls[-1])


@pytest.mark.parametrize(
    ("mode", "rolls"),
    [("cruncher-easy", 25.5205), ("cruncher-hard", 24.7386), ("cruncher-combo", 23.7493)],
)
def test_the_moves_of_cruncher_give_the_known_expected_rolls(mode, rolls):
    assert expected_rolls(MODES[mode]) == pytest.approx(rolls, abs=1e-4)


@pytest.mark.parametrize(
    ("mode", "average"), [("bunny-1", 0.3094), ("bunny-2", 0.3631), ("bunny-3", 0.3876)]
)
def test_a_bunny_round_has_its_known_chance_over_the_goals_of_a_level(mode, average):
    rules = MODES[mode]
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
