from collections import Counter
from itertools import product

import pytest

from games.cruncher.rules import Crunch, CruncherState, Pass
from games.engine.dice import Dice
from games.registry import DEFAULT_MODE, GAMES, MODES

STARTER = MODES["cruncher-starter"]
GRID = tuple(range(11))
THROWS = list(product(range(1, 7), repeat=2))
DICE = Dice(b"starter")


def test_each_number_is_a_result_of_a_known_share_of_the_rolls():
    options = (option for faces in THROWS for option in STARTER.rules.options(faces, GRID))
    counts = Counter(option.numbers[0] for option in options if not option.faces)
    assert STARTER.rules.start(DICE).open == GRID
    assert [counts[number] for number in GRID] == [6, 10, 9, 8, 7, 6, 5, 6, 5, 4, 3]


@pytest.mark.parametrize(("faces", "number"), [((2, 4), 8), ((3, 6), 2), ((5, 5), 1)])
def test_a_product_or_a_quotient_is_a_slip(faces, number):
    _, last = STARTER.rules.apply(
        CruncherState(GRID, throws=1, faces=faces), Crunch((number,)), DICE
    )
    assert (last.outcome, last.reason) == ("slip", "not_made")


def test_a_bad_pass_the_coach_and_the_debrief_speak_only_of_adding_and_taking_away():
    coach, said = STARTER.coach(), ""
    for faces in THROWS:
        before = CruncherState(GRID, throws=1, faces=faces)
        after, last = STARTER.rules.apply(before, Pass(), DICE)
        said += str([last, coach.judge(before, Pass()), STARTER.rules.remark(before, after, last)])
    assert set(said) & set("+−×÷") == set("+−")


def test_its_help_neither_multiplies_nor_divides(client, db):
    for help_, is_easys in ((STARTER.help, False), ("cruncher", True)):
        page = client.get(f"/how-to-play/{help_}").text
        assert "Or take the faces" in page
        assert [word in page for word in ("×", "÷", "multiply", "divide")] == [is_easys] * 4


def test_it_is_listed_first_and_easy_is_still_what_is_offered(client, db):
    assert (GAMES["cruncher"].modes[0], DEFAULT_MODE) == (STARTER, "cruncher-easy")
    assert 'href="/practice/cruncher-easy"' in client.get("/").text
    assert 'href="/play/cruncher-easy"' in client.get("/how-to-play/cruncher").text
    assert 'href="/boards/cruncher-easy"' in client.get("/boards/bunny-1").text
