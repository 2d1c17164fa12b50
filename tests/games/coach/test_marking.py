"""What counts as a chance, on dice that the tests choose."""

import pytest

from games.bunny.rules import Pick, Restart, Sum
from games.coach.marking import arithmetic_in, choices_in
from games.coach.review import turns_of
from games.cruncher.arithmetic import skills_needed
from games.cruncher.rules import Crunch, Pass, Roll
from games.registry import MODES
from games.state.coaches import require_coach

EASY, COMBO = "cruncher-easy", "cruncher-combo"


class Loaded:
    """Gives these values in turn, and then ones."""

    def __init__(self, *values):
        self._values, self._given = iter(values), {}

    def roll(self, sides, *position):
        if position not in self._given:
            self._given[position] = next(self._values, 1)
        return self._given[position]


def turns(mode, values, *moves):
    """A number, or a tuple of them, is a crunch."""
    played = [Crunch((m,)) if isinstance(m, int) else m for m in moves]
    played = [Crunch(m) if isinstance(m, tuple) else m for m in played]
    first = [Roll()] if mode.startswith("cruncher") else []
    return list(turns_of(MODES[mode].rules, Loaded(*values), first + played))


def arithmetic(mode, values, *moves):
    chances = arithmetic_in(MODES[mode].rules, turns(mode, values, *moves))
    return sorted((chance.skill, chance.is_right, *chance.sums) for chance in chances)


def choices(mode, values, *moves):
    found = choices_in(MODES[mode].rules, turns(mode, values, *moves), require_coach(mode))
    return [chance.is_right for chance in found]


@pytest.mark.parametrize(
    ("faces", "number", "skill"),
    [
        ((2, 2), 4, "add"),
        ((4, 2), 2, "subtract"),
        ((6, 1), 6, "multiply"),
        ((6, 2), 3, "divide"),
        ((3, 3), 1, "divide"),
        ((6, 5, 4), 7, "subtract"),
        ((2, 5, 2), 8, "multiply"),
        ((6, 3, 5), 7, "divide"),
    ],
)
def test_a_number_needs_the_first_skill_that_can_reach_it(faces, number, skill):
    assert skills_needed(faces, "+−×÷")[number][0] == skill


def test_taking_one_move_is_one_chance_and_no_miss_of_another():
    assert arithmetic(EASY, (6, 2), 8) == [("add", True)]
    assert arithmetic(COMBO, (6, 2), (3, 8)) == [("add", True), ("divide", True)]


def test_the_faces_are_no_arithmetic():
    assert arithmetic(EASY, (6, 2), (2, 6)) == arithmetic(COMBO, (6, 1), 6) == []


def test_a_bad_pass_misses_each_skill_that_had_a_move():
    assert arithmetic(EASY, (6, 2, 6, 2), 8, Pass()) == [
        ("add", True),
        ("divide", False, "6 ÷ 2 = 3"),
        ("multiply", False, "2 × 6 = 12"),
        ("subtract", False, "6 − 2 = 4"),
    ]


def test_a_good_pass_is_no_chance():
    assert len(arithmetic(EASY, (6, 5) * 4, 11, 1, (5, 6), Pass())) == 2


def test_a_slip_is_blamed_on_a_skill_only_if_no_other_was_on_offer_and_only_once():
    assert arithmetic(EASY, (6, 2), 9, 8) == []
    assert arithmetic(EASY, (6, 5) * 2, 1, 10, 12, 11) == [
        ("add", False, "5 + 6 = 11"),
        ("subtract", True),
    ]


def test_a_bunny_sum_is_one_chance_that_is_right_only_the_first_time():
    goal, rolls = 11, (7, 5, 2)
    moves = [Pick(8), Sum(7), Pick(8), Sum(11), Sum(13), Sum(12), Pick(4), Sum(99)]
    assert arithmetic("bunny-1", (goal, *rolls), *moves) == [
        ("add", False, "12 + 2 = 14"),
        ("add", True),
        ("carry", False, "7 + 5 = 12"),
    ]


def test_a_choice_is_judged_only_beside_moves_that_the_player_has_shown_they_can_see():
    """With a 3 and a 4, the best move is 3 × 4. The first throw shows what the player knows."""
    assert choices(EASY, (2, 5, 3, 4), 10, 7)[1:] == [False]
    assert choices(EASY, (5, 6, 3, 4), 11, 7)[1:] == [True]
    assert choices(EASY, (2, 5, 3, 4), 10, 12)[1:] == [True]


def test_a_bad_pass_is_no_choice_and_giving_up_a_live_round_is_a_poor_one():
    assert choices(EASY, (3, 4), Pass()) == []
    assert choices("bunny-1", (11,), Restart()) == [False]


def test_a_rounds_first_total_is_a_chance_but_no_sum_to_practise():
    assert arithmetic("bunny-1", (11, 7), Pick(8), Sum(1)) == [("add", False)]
