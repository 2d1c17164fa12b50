from random import Random

import pytest
from msgspec.structs import replace

from games.bunny.rules import BunnyState, Hop, Pick, Restart, Sum
from games.coach.debrief_records import record_of
from games.coach.review import review
from games.coach.splits import find_split
from games.cruncher.rules import Crunch, CruncherState, Pass, Roll
from games.cruncher.solver import throws_of
from games.engine.dice import Dice
from games.engine.moves import Quit
from games.registry import MODES

DEALS = [Dice(Random(number).randbytes(32)) for number in range(30)]


def log_of(mode, dice, choose):
    rules, moves = MODES[mode].rules, []
    state = rules.start(dice)
    while state.status == "playing":
        moves.append(choose(state))
        state, _ = rules.apply(state, moves[-1], dice)
    return moves, rules.progress(state).count


class Loaded:
    """Dice that show the given faces in turn, throw after throw."""

    def __init__(self, *throws):
        self.throws = throws

    def roll(self, sides, kind, throw, die):
        return self.throws[(throw - 1) % len(self.throws)][die]


@pytest.mark.parametrize("mode", MODES)
def test_following_the_coach_costs_exactly_nothing_and_makes_par(mode, coaches):
    coach = coaches.get(mode)
    for dice in DEALS:
        moves, count = log_of(mode, dice, coach.best)
        found = review(MODES[mode].rules, dice, coach, moves)
        assert {choice.verdict.cost for choice in found.choices} == {0}
        assert (found.par, found.luck, found.costliest) == (count, 0, None)


@pytest.mark.parametrize("mode", MODES)
def test_over_many_deals_choice_accounts_for_the_gap_and_luck_evens_out(mode, coaches):
    reference, luck = MODES[mode].reference, Random(0)

    def careless(state):
        move = reference.choose(MODES[mode].rules, state)
        return reference.blunder(move, luck) if luck.random() < 0.2 else move

    deals = [Dice(luck.randbytes(32)) for _ in range(400)]
    reviews = [
        review(MODES[mode].rules, d, coaches.get(mode), log_of(mode, d, careless)[0]) for d in deals
    ]
    won = [found for found in reviews if found.gap is not None]
    choice, chance = sum(found.cost for found in won), sum(found.luck for found in won)
    assert choice > 100
    assert abs(chance) < choice / 3


def test_only_choices_are_judged_and_a_quit_game_has_no_gap(coaches):
    moves = [Roll(), Crunch((12,)), Pass(), Crunch((1,)), Quit()]
    found = review(MODES["cruncher-easy"].rules, DEALS[0], coaches.get("cruncher-easy"), moves[:1])
    assert (found.choices, found.gap, found.luck) == ([], None, None)

    every = list(throws_of(MODES["cruncher-easy"].rules))
    dice = Loaded((5, 6), (5, 6), *every)
    found = review(MODES["cruncher-easy"].rules, dice, coaches.get("cruncher-easy"), moves)
    assert [choice.turn.seq for choice in found.choices] == [3, 4]
    bad_pass, crunch = (choice.verdict for choice in found.choices)
    assert bad_pass.cost > 1 + crunch.cost > 1
    assert found.costliest.turn.seq == 3


@pytest.mark.parametrize(
    ("mode", "faces", "grid", "move", "why"),
    [
        (
            "cruncher-easy",
            (5, 6),
            (1, 11),
            Crunch((1,)),
            {"rare": 11, "rare_ways": 2, "all_ways": 36},
        ),
        ("cruncher-easy", (5, 6), (1, 11), Crunch((11,)), {"common": 1, "common_ways": 16}),
        ("cruncher-easy", (5, 6), (11,), Pass(), {"reason": "only_move"}),
        ("cruncher-easy", (5, 6), (12,), Pass(), {"reason": "no_move"}),
        ("cruncher-easy", (5, 6), (1, 5, 6), Crunch((1,)), {"reason": "more_numbers"}),
        ("cruncher-combo", (5, 6), (1, 5, 11), Crunch((11, 1)), {"reason": "more_numbers"}),
        ("cruncher-hard", (3, 4, 5), (2, 23), Crunch((2,)), {"rare": 23, "rare_ways": 21}),
    ],
)
def test_a_crunch_is_explained_by_true_facts(coaches, mode, faces, grid, move, why):
    verdict = coaches.get(mode).judge(CruncherState(open=grid, throws=1, faces=faces), move)
    assert why.items() <= verdict.why.items()


@pytest.mark.parametrize(
    ("total", "hops", "move", "why"),
    [
        (10, 3, Pick(20), {"reason": "last_hop", "best_chance": 1 / 8, "chance": 1 / 20}),
        (10, 2, Pick(20), {"reason": "too_big", "ruinous_faces": 16}),
        (3, 2, Pick(2), {"reason": "too_small", "need": 12, "hops": 2}),
        (14, 1, Pick(2), {"reason": "hopeless"}),
        (3, 2, Restart(), {"reason": "gave_up", "chance": 0}),
    ],
)
def test_a_pick_is_explained_by_true_facts(coaches, total, hops, move, why):
    state = BunnyState(goal=15, hops=(Hop(20, total - hops + 1), *[Hop(2, 1)] * (hops - 1)))
    assert why.items() <= coaches.get("bunny-1").judge(state, move).why.items()


def test_a_record_counts_mistakes_and_names_the_arithmetic_missed(coaches):
    moves = [Roll(), Crunch((12,)), Pass(), Crunch((9,)), Crunch((2,))]
    record = record_of(
        MODES["cruncher-easy"].rules, Loaded((3, 6)), coaches.get("cruncher-easy"), moves
    )
    assert (record.slips, record.bad_passes, record.accuracy) == (1, 1, 50)
    assert [(plot.x, plot.done) for plot in record.line] == [(2, 0), (3, 1), (4, 2)]
    assert [(miss.sum, *miss.operations) for miss in record.misses] == [
        ("6 ÷ 3 = 2", "÷"),
        ("6 − 3 = 3", "−"),
        ("3 + 6 = 9", "+"),
    ]


def test_a_sum_that_took_several_tries_is_missed_once():
    class Sevens:
        def roll(self, sides, *position):
            return 7

    moves = [Pick(8), Sum(7), Pick(8), Sum(13), Sum(15), Sum(14)]
    record = record_of(MODES["bunny-2"].rules, Sevens(), None, moves)
    assert [(miss.sum, *miss.operations) for miss in record.misses] == [("7 + 7 = 14", "carry")]
    assert (record.slips, record.accuracy, [plot.score for plot in record.line]) == (2, 50, [7, 14])


def test_the_split_is_where_choices_differed_most_in_cost_not_where_they_first_differed(coaches):
    def record(*numbers):
        moves = [Roll(), *(Crunch(each) for each in numbers)]
        dice = Loaded((1, 2), (2, 2), (5, 6))
        return record_of(MODES["cruncher-easy"].rules, dice, coaches.get("cruncher-easy"), moves)

    records = {
        "Ann": record((1, 2), (0,), (11,)),
        "Bob": record((2, 1), (4,), (11,)),
        "Cy": record((1, 2), (0,), (5, 6)),
    }
    split = find_split(records)
    assert (split.spot, split.camps[0].faces) == (3, (5, 6))
    assert [(camp.members, camp.average_cost > 0) for camp in split.camps] == [
        (["Ann", "Bob"], False),
        (["Cy"], True),
    ]
    assert not split.is_level
    records["Winner"] = replace(record((1, 2), (0,)), is_won=True)
    assert (find_split(records).spot, find_split(records).is_level) == (2, True)
    assert find_split({"Ann": record((1, 2)), "Bob": record((2, 1))}) is None
