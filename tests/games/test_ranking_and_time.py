from datetime import date

import pytest

from games.actions.starts import start_daily, start_fresh
from stats.figures import streak_of
from tests.support.playing import PASS, QUIT, ROLL, play, seen, win

EASY = "cruncher-easy"


@pytest.mark.parametrize(
    ("began", "ended", "ranked"),
    [
        ("06-01T12:00:00", "06-01T12:05:00", True),
        ("06-01T23:59:59", "06-02T23:59:59", True),
        ("06-01T23:59:59", "06-03T00:00:00", False),
        ("06-02T00:00:00", "06-02T00:05:00", False),
    ],
)
def test_a_daily_is_ranked_if_begun_on_its_day_and_ended_by_the_end_of_the_next(
    sam, clock, began, ended, ranked
):
    game_id = start_daily(sam, EASY, None).pk
    clock.set(f"2027-{began}Z")
    play(game_id, ROLL)
    clock.set(f"2027-{ended}Z")
    assert win(game_id)["ranked"] is ranked
    assert streak_of(sam).best == ranked

    clock.advance(days=30)
    assert seen(game_id)["ranked"] is ranked


def test_neither_fresh_dice_nor_an_earlier_day_is_ranked(sam, clock):
    clock.advance(days=1)
    for game in (start_fresh(sam, EASY), start_daily(sam, EASY, date(2027, 6, 1))):
        assert seen(game.pk)["ranked"] is False
        assert win(game.pk)["ranked"] is False


def test_a_game_is_untimed_unless_the_player_asks(sam):
    game = win(start_daily(sam, EASY, None).pk)
    assert (game["timed"], game["elapsed_ms"]) == (False, None)


@pytest.mark.parametrize("timed", [True, False])
def test_the_timer_can_be_switched_until_the_first_move_and_no_later(sam, timed):
    start_daily(sam, EASY, None, timed=not timed)
    game_id = start_daily(sam, EASY, None, timed=timed).pk
    start_daily(sam, EASY, None)
    play(game_id, ROLL)
    start_daily(sam, EASY, None, timed=not timed)
    assert seen(game_id)["timed"] is timed


def test_time_runs_without_pause_from_the_first_move_to_the_last(sam, clock):
    game_id = start_daily(sam, EASY, None, timed=True).pk
    clock.advance(600)
    assert play(game_id, ROLL)["elapsed_ms"] == 0

    clock.advance(20)
    assert seen(start_daily(sam, EASY, None, timed=True).pk)["elapsed_ms"] == 20_000
    clock.advance(1.5)
    play(game_id, PASS, QUIT)
    clock.advance(600)
    assert seen(game_id)["elapsed_ms"] == 21_500


def test_a_clock_set_back_takes_no_time_off_a_game(sam, clock):
    game_id = start_fresh(sam, EASY, timed=True).pk
    play(game_id, ROLL)
    clock.advance(30)
    play(game_id, PASS)
    clock.advance(-3600)
    assert play(game_id, QUIT)["elapsed_ms"] == 30_000
