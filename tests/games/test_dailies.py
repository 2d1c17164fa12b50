from datetime import date, datetime, timedelta
from itertools import pairwise

import pytest

from games.actions.deals import vetted_seed
from games.actions.starts import start_daily, start_fresh, start_same_deal
from games.engine.dice import Dice
from games.models import Game
from games.registry import MODES
from stats.figures import streak_of, tally_of
from tests.support.players import new_player
from tests.support.playing import QUIT, ROLL, play, seen, win
from tests.support.refusals import refused

EASY = "cruncher-easy"


def test_everyone_gets_the_same_daily_and_each_mode_has_its_own(sam, kim):
    deals = {mode: start_daily(sam, mode, None).deal for mode in MODES}
    assert {mode: start_daily(kim, mode, None).deal for mode in MODES} == deals
    assert len({bytes(deal.seed) for deal in deals.values()}) == len(MODES)


@pytest.mark.parametrize("mode", MODES)
def test_seeds_are_unpredictable_and_vetted(mode):
    seeds = {vetted_seed(mode) for _ in range(20)}
    assert len(seeds) == 20
    assert all(len(seed) == 32 and MODES[mode].is_worth_playing(Dice(seed)) for seed in seeds)


def test_each_practice_game_has_dice_of_its_own(sam):
    assert start_fresh(sam, EASY).deal.seed != start_fresh(sam, EASY).deal.seed


def test_coming_back_to_a_daily_resumes_it_or_shows_its_result(sam):
    game_id = start_daily(sam, EASY, None).pk
    for move in (ROLL, QUIT):
        left = play(game_id, move)
        assert seen(start_daily(sam, EASY, None).pk) == left
    assert Game.objects.count() == 1


def test_a_challenge_gives_each_player_one_game_on_its_dice(sam, kim):
    challenge = start_fresh(sam, EASY)
    answer = start_same_deal(kim, EASY, challenge.pk)
    assert (answer.player_id, answer.deal) == (kim, challenge.deal)
    assert start_same_deal(kim, EASY, challenge.pk) == answer
    assert start_same_deal(sam, EASY, answer.pk) == challenge


def test_a_game_is_in_no_statistic_until_its_first_move(sam):
    game_id = start_daily(sam, EASY, None).pk
    assert tally_of(sam, EASY).played == 0
    play(game_id, ROLL)
    assert tally_of(sam, EASY).played == 1


def test_dailies_are_numbered_from_the_first_day_whether_or_not_they_were_played(sam, clock):
    clock.advance(days=9)
    days = [None, date(2027, 6, 1), date(2027, 6, 4)]
    assert [seen(start_daily(sam, EASY, day).pk)["number"] for day in days] == [10, 1, 4]


@pytest.mark.parametrize("day", [date(2027, 5, 31), date(2027, 6, 2), date.min, date.max], ids=str)
def test_there_is_no_daily_before_the_first_day_or_after_today(sam, day):
    with refused("deal.unavailable"):
        start_daily(sam, EASY, day)


def test_a_game_begun_before_midnight_keeps_its_deal(sam, clock):
    clock.set("2027-06-01T23:59:59Z")
    old = play(start_daily(sam, EASY, None).pk, ROLL)
    clock.advance(1)
    new = seen(start_daily(sam, EASY, None).pk)
    assert (new["number"], new["seq"]) == (2, 0)
    assert seen(old["id"]) == old


@pytest.mark.parametrize(
    "midnights",
    [
        ["03-13T00:00-05", "03-14T00:00-05", "03-15T00:00-04", "03-16T00:00-04"],
        ["11-06T00:00-04", "11-07T00:00-04", "11-08T00:00-05", "11-09T00:00-05"],
    ],
    ids=["spring", "autumn"],
)
def test_the_day_turns_at_local_midnight_when_the_clocks_change(
    db, clock, settings, client, midnights
):
    settings.TIME_ZONE = "America/New_York"
    midnights = [datetime.fromisoformat(f"2027-{midnight}") for midnight in midnights]
    player = new_player()
    for number, (start, end) in enumerate(pairwise(midnights), start=1):
        for instant in (start, start + timedelta(hours=4), end - timedelta(seconds=1)):
            clock.set(instant.isoformat())
            game = start_daily(player, EASY, None)
            assert (game.deal.number, game.deal.date) == (number, start.date())
            assert client.get("/api/today").json() == {
                "date": start.date().isoformat(),
                "now": instant.timestamp() * 1000,
                "ends_at": end.timestamp() * 1000,
            }
        assert streak_of(player).current(start.date()) == number - 1
        assert win(game.pk)["ranked"]
        assert streak_of(player).current(start.date()) == number
