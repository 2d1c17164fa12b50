from itertools import combinations, combinations_with_replacement

import pytest

from games.bunny.rules import Pick, Restart, Sum
from games.cruncher.arithmetic import results
from games.cruncher.rules import Crunch, CruncherState, Pass, Roll
from games.engine.dice import Dice
from games.engine.moves import Quit
from games.engine.rules import IllegalMoveError
from games.registry import MODES

EASY, HARD, COMBO = (MODES[f"cruncher-{name}"].rules for name in ("easy", "hard", "combo"))
DICE = Dice(b"cruncher")


def showing(rules, faces, *, crunched=(), only=None):
    """Return a game on its first roll."""
    grid = only or [number for number in range(rules.size) if number not in crunched]
    return CruncherState(open=tuple(grid), throws=1, faces=faces)


def crunch(rules, state, *numbers):
    return rules.apply(state, Crunch(numbers), DICE)


@pytest.mark.parametrize(("rules", "dice", "top"), [(EASY, 2, 12), (HARD, 3, 23), (COMBO, 2, 12)])
def test_a_game_starts_with_a_full_grid_and_the_first_roll_counts_one(rules, dice, top):
    start = rules.start(DICE)
    assert rules.board(start)["open"] == list(range(top + 1))
    assert (rules.board(start)["dice"], start.count) == (None, 0)

    state, last = rules.apply(start, Roll(), DICE)
    assert (last.outcome, len(state.faces), state.count) == ("rolled", dice, 1)


@pytest.mark.parametrize("crunched", [(), (1, 4, 9)])
@pytest.mark.parametrize(("rules", "largest"), [(EASY, 3), (HARD, 3), (COMBO, 6)])
def test_every_roll_accepts_exactly_the_selections_that_it_makes(rules, largest, crunched):
    for faces in combinations_with_replacement(range(1, 7), rules.dice):
        state = showing(rules, faces, crunched=crunched)
        answers = set(results(faces))
        # Large selections are tried only among the numbers that stand a chance.
        likely = [n for n in state.open if n in faces or (rules.combo and n in answers) or n == 7]
        for size in range(1, largest + 1):
            for numbers in combinations(state.open if size <= 2 else likely, size):
                chosen = set(numbers)
                if rules.combo:
                    made = chosen <= answers | set(faces)
                else:
                    made = chosen == set(faces) or (size == 1 and chosen <= answers)
                _, last = crunch(rules, state, *numbers)
                assert last.outcome == ("crunched" if made else "slip"), (faces, numbers)


def test_a_crunch_removes_its_numbers_in_any_order_and_rolls_again():
    state, _ = crunch(EASY, showing(EASY, (4, 5)), 5, 4)
    assert state.open == (0, 1, 2, 3, 6, 7, 8, 9, 10, 11, 12)
    assert (state.throws, state.count) == (2, 2)


def test_the_crunch_that_clears_the_grid_wins_and_rolls_nothing():
    state, last = crunch(EASY, showing(EASY, (4, 5), only=[9]), 9)
    assert (last.outcome, state.status, state.count, state.faces) == ("won", "won", 1, (4, 5))


@pytest.mark.parametrize(
    ("rules", "faces", "crunched", "chosen", "reason", "concerning"),
    [
        (EASY, (4, 5), (), (7,), "not_made", (7,)),
        (EASY, (4, 5), (), (4, 5, 7), "not_made", (7,)),
        (COMBO, (4, 5), (), (1, 2, 9), "not_made", (2,)),
        (EASY, (4, 5), (), (1, 9), "one_move", (1, 9)),
        (EASY, (4, 5), (), (4, 5, 9), "one_move", (4, 5, 9)),
        (EASY, (4, 5), (), (4,), "part_of_faces", (4, 5)),
        (HARD, (3, 4, 6), (), (3, 4), "part_of_faces", (3, 4, 6)),
        (EASY, (4, 5), (5,), (4,), "face_crunched", (5,)),
    ],
)
def test_a_slip_says_why_and_costs_nothing(rules, faces, crunched, chosen, reason, concerning):
    before = showing(rules, faces, crunched=crunched)
    state, last = crunch(rules, before, *chosen)
    assert (last.outcome, last.reason, last.numbers) == ("slip", reason, concerning)
    assert (state.faces, state.open, state.count, state.slips) == (faces, before.open, 1, 1)


@pytest.mark.parametrize("grid", [[0, 12], [4, 12]], ids=["nothing", "one face of two"])
def test_a_pass_with_no_move_is_good_and_costs_one_roll(grid):
    state, last = EASY.apply(showing(EASY, (4, 5), only=grid), Pass(), DICE)
    assert (last.outcome, state.count) == ("good_pass", 2)
    assert (state.good_passes, state.bad_passes) == (1, 0)


def test_a_bad_pass_costs_two_rolls_and_shows_every_move_missed():
    state, last = EASY.apply(showing(EASY, (4, 5)), Pass(), DICE)
    assert (last.outcome, state.count) == ("bad_pass", 3)
    assert (state.good_passes, state.bad_passes) == (0, 1)
    missed = {option.numbers: option.how for option in last.missed}
    assert missed == {(1,): "5 − 4", (9,): "4 + 5", (4, 5): "4, 5"}


def test_a_bad_pass_in_combo_lists_each_open_number_once():
    _, last = COMBO.apply(showing(COMBO, (3, 6), crunched=[2]), Pass(), DICE)
    assert [option.numbers for option in last.missed] == [(3,), (6,), (9,)]


def test_the_penalty_for_a_bad_pass_skips_no_dice():
    careless, _ = HARD.apply(showing(HARD, (3, 4, 6)), Pass(), DICE)
    careful, _ = crunch(HARD, showing(HARD, (3, 4, 6)), 22)
    for _ in range(5):
        assert careless.faces == careful.faces
        careless, _ = HARD.apply(careless, Pass(), DICE)
        careful, _ = HARD.apply(careful, Pass(), DICE)


def test_a_player_may_quit_before_or_after_the_first_roll():
    for before in (EASY.start(DICE), showing(EASY, (4, 5))):
        state, last = EASY.apply(before, Quit(), DICE)
        assert (last.outcome, state.status, state.count) == ("quit", "quit", before.count)


@pytest.mark.parametrize("move", [Pass(), Crunch((1,))], ids=repr)
def test_nothing_is_played_before_the_first_roll(move):
    with pytest.raises(IllegalMoveError):
        EASY.apply(EASY.start(DICE), move, DICE)


@pytest.mark.parametrize(
    "move",
    [Roll(), Pick(4), Sum(9), Restart(), *map(Crunch, [(), (9, 9), (13,), (-1,), (1,), (9, 1)])],
    ids=repr,
)
def test_a_move_that_no_page_would_send_is_illegal(move):
    with pytest.raises(IllegalMoveError):
        COMBO.apply(showing(COMBO, (4, 5), crunched=[1]), move, DICE)
