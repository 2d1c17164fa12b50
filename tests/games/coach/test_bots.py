from itertools import islice, pairwise
from random import Random
from statistics import mean

import pytest

from games.coach import bots
from games.coach.review import review
from games.engine.dice import Dice
from games.registry import MODES
from games.state.coaches import coaches

DEALS = [Dice(Random(number).randbytes(32)) for number in range(80)]


pytestmark = pytest.mark.usefixtures("coaches")


def play_as_bot(mode, dice, strength, luck):
    return bots.play_as_bot(
        MODES[mode].rules, MODES[mode].reference, dice, strength, luck, coaches().get(mode)
    )


def outcome(mode, dice, strength, luck):
    rules, log = MODES[mode].rules, list(play_as_bot(mode, dice, strength, luck))
    state = rules.start(dice)
    for _, move in log:
        state, _ = rules.apply(state, move, dice)
    return rules.progress(state), [ms for ms, _ in log]


@pytest.mark.parametrize("mode", MODES)
def test_a_stronger_bot_needs_a_lower_count_and_less_time(mode):
    luck, vetted = Random(0), [dice for dice in DEALS if MODES[mode].is_worth_playing(dice)]
    games = [[outcome(mode, dice, strength, luck) for dice in vetted] for strength in (1, 2, 3)]
    counts = [mean(progress.count for progress, _ in played) for played in games]
    times = [mean(instants[-1] for _, instants in played) for played in games]
    assert counts[0] > counts[1] > counts[2]
    assert times[0] > times[1] > times[2]


@pytest.mark.parametrize("strength", [1, 2, 3])
@pytest.mark.parametrize("mode", MODES)
def test_a_bot_plays_to_the_end_at_a_human_pace(mode, strength):
    progress, instants = outcome(mode, DEALS[0], strength, Random(0))
    assert progress.status != "playing"
    assert all(800 <= after - before <= 25_000 for before, after in pairwise([0, *instants]))


@pytest.mark.parametrize("mode", MODES)
def test_the_strongest_bot_gives_nothing_away_and_makes_par(mode):
    for dice in DEALS[:20]:
        moves = [move for _, move in play_as_bot(mode, dice, 3, Random(0))]
        found = review(MODES[mode].rules, dice, coaches().get(mode), moves)
        assert (found.cost, found.gap) == (0, 0)


def test_the_strongest_bot_still_wins_while_the_coach_is_being_prepared():
    rules, dice = MODES["cruncher-hard"].rules, DEALS[0]
    state = rules.start(dice)
    for _, move in bots.play_as_bot(
        MODES["cruncher-hard"].rules, MODES["cruncher-hard"].reference, dice, 3, Random(0), None
    ):
        state, _ = rules.apply(state, move, dice)
    assert state.status == "won"


class Diverging:
    """The same dice as a deal for so many rolls, and another deal's from then on."""

    def __init__(self, rolls):
        self.left = rolls

    def roll(self, *place):
        self.left -= 1
        return DEALS[0 if self.left >= 0 else 1].roll(*place)


@pytest.mark.parametrize("mode", MODES)
def test_a_bots_moves_do_not_depend_on_dice_yet_to_be_rolled(mode):
    rules = MODES[mode].rules
    moves = list(islice(play_as_bot(mode, DEALS[0], 3, Random(0)), 6))
    shown = Diverging(1000)
    state = rules.start(shown)
    for _, move in moves[:-1]:
        state, _ = rules.apply(state, move, shown)
    other_future = Diverging(1000 - shown.left)
    assert list(islice(play_as_bot(mode, other_future, 3, Random(0)), 6)) == moves
