"""`least` says who can still beat you, so no game may ever finish below it."""

from itertools import product
from random import Random

import pytest

from games.coach.bots import play_as_bot
from games.cruncher.rules import MOST_IN_A_COMBO, CruncherState
from games.engine.dice import Dice
from games.registry import MODES


def biggest_crunch(rules):
    grid = tuple(range(rules.size))

    def crunch(faces):
        moves = [option.numbers for option in rules.options(faces, grid)]
        return sum(moves, ()) if rules.combo else max(moves, key=len)

    return max(map(crunch, product(range(1, 7), repeat=rules.dice)), key=len)


def test_the_most_in_a_combo_is_what_the_best_of_all_throws_gives():
    assert len(biggest_crunch(MODES["cruncher-combo"].rules)) == MOST_IN_A_COMBO


@pytest.mark.parametrize("mode", ["cruncher-easy", "cruncher-hard", "cruncher-combo"])
def test_a_grid_that_one_throw_could_clear_may_be_won_at_the_present_count(mode):
    rules = MODES[mode].rules
    state = CruncherState(open=biggest_crunch(rules), throws=7)
    assert rules.progress(state).least == 7


@pytest.mark.parametrize("mode", MODES)
def test_least_only_rises_and_ends_at_the_count_of_a_win(mode):
    rules = MODES[mode].rules
    for number in range(10):
        dice = Dice(Random(number).randbytes(32))
        states = [rules.start(dice)]
        for _, move in play_as_bot(
            MODES[mode].rules, MODES[mode].reference, dice, 2, Random(number), None
        ):
            states.append(rules.apply(states[-1], move, dice)[0])
        leasts = [rules.progress(state).least for state in states]
        assert leasts == sorted(leasts)
        assert leasts[-1] == rules.progress(states[-1]).count
