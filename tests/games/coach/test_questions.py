import pytest

from games.bunny.rules import Pick, Sum
from games.coach.questions import find_question, make_up_question
from games.cruncher.rules import Crunch, Pass, Roll
from games.engine.dice import Dice
from games.engine.moves import Quit
from games.registry import MODES


class Loaded(Dice):
    """Every throw is a 6 and a 5. Bunny's goal is the lowest, and every hop is its die's top."""

    def __init__(self):
        pass

    def roll(self, sides, *position):
        match position:
            case "throw", _, die:
                return 6 - die
            case ("goal",):
                return 1
        return sides


def ask(mode, **logs):
    return find_question(MODES[mode].rules, Loaded(), MODES[mode].coach(), logs)


def answers(question):
    return [(answer.move, answer.is_best, answer.members) for answer in question.answers]


def test_it_counts_only_those_who_had_the_same_board_with_the_best_choice_first():
    eleven, one, faces = Crunch((11,)), Crunch((1,)), Crunch((5, 6))
    question = ask(
        "cruncher-easy",
        ann=[Roll(), faces, eleven],
        bob=[Roll(), Crunch((6, 5)), one],
        cy=[Roll(), faces, one],
        di=[Roll(), faces, Crunch((2,)), Pass()],
        ed=[Roll(), faces, Quit()],
    )

    assert (question.spot, 5 in question.state.open) == (2, False)
    assert answers(question) == [
        (eleven, True, ["ann"]),
        (one, False, ["bob", "cy"]),
        (Pass(), False, ["di"]),
    ]
    assert (question.verdict.best, question.rival) == (eleven, one)
    assert (question.verdict.why["rare"], question.verdict.why["common"]) == (11, 1)


def test_racers_who_never_differed_get_the_choice_with_most_at_stake():
    log = [Pick(4), Sum(4), Pick(2), Sum(6), Pick(2), Sum(8), Pick(2)]
    question = ask("bunny-1", ann=log, bob=log)

    assert (question.verdict.why["need"], question.verdict.why["hops"]) == (2, 1)
    assert answers(question) == [(Pick(2), True, ["ann", "bob"])]
    assert question.rival == Pick(4)


def test_a_round_that_is_already_lost_makes_no_question():
    question = ask("bunny-1", ann=[Pick(8), Sum(8), Pick(2)], bob=[Pick(8), Sum(8), Pick(20)])
    assert question.spot == 1


def test_a_race_without_a_choice_has_no_question():
    assert ask("cruncher-easy", ann=[Roll(), Quit()], bob=[]) is None


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "cruncher-hard"])
def test_a_made_up_question_can_be_got_wrong_and_has_nobodys_answers(mode):
    coach = MODES[mode].coach()
    for seed in range(5):
        question = make_up_question(MODES[mode].rules, Dice(bytes([seed])), coach)
        assert coach.judge(question.state, question.verdict.best).cost == 0
        assert coach.judge(question.state, question.rival).cost > 0
        assert question.answers == []
