import pytest

from tests.support.playing import PASS, ROLL, play, win, win_badly


def race(party_of, clock, seconds, racers):
    """The first pupils win on the same count, at these times. The rest make one move."""
    pupils = [f"P{number}" for number in range(racers)]
    lesson = party_of("Teacher", *pupils, is_class=True)
    lesson.go()
    for pupil in pupils[len(seconds) :]:
        play(lesson.game(pupil), ROLL)
    for pupil, pause in zip(pupils, seconds, strict=False):
        clock.advance(pause)
        win(lesson.game(pupil))
    lesson.end()
    return lesson


@pytest.mark.parametrize(
    ("pauses", "racers", "named"),
    [
        ([1], 1, []),
        ([1, 1, 1, 1], 4, ["P0", "P1"]),
        ([1, 1, 1, 1], 9, ["P0", "P1", "P2"]),
        ([1], 9, ["P0"]),
        ([1, 1, 0], 4, ["P0"]),
    ],
    ids=["alone", "half at most", "three places", "winners only", "a tie is not split"],
)
def test_a_class_is_told_of_few_enough_winners_that_nobody_is_shown_up(
    party_of, clock, pauses, racers, named
):
    lesson = race(party_of, clock, pauses, racers)
    assert lesson.view["leaders"] == [lesson.ids[name] for name in named]
    assert len(lesson.view["rows"]) == racers


def test_a_quick_winner_is_not_named_while_they_may_yet_come_last(party_of):
    lesson = party_of("Teacher", "Quick", "Red", "Blue", "Green", is_class=True)
    lesson.go()
    count = win_badly(lesson.game("Quick"))["count"]
    assert lesson.view["leaders"] == []

    play(lesson.game("Red"), ROLL, *[PASS] * count)
    assert lesson.view["leaders"] == []

    play(lesson.game("Blue"), ROLL, *[PASS] * count)
    assert lesson.view["leaders"] == [lesson.ids["Quick"]]


def test_a_pupils_card_has_their_own_best_and_no_place_even_on_a_daily(party_of, visit):
    lesson = party_of("Teacher", "Red", "Blue", is_class=True, deal="daily")
    lesson.go()
    won = win(lesson.game("Red"))
    card = visit(lesson, "Red", f"/api/games/{won['id']}/summary").json()
    assert (card["best"], card["place"], card["rivals"]) == (won["count"], None, [])
