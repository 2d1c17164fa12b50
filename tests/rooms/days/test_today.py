"""A room's day. The clock starts at noon on a Tuesday."""

import pytest

from accounts.models import Player
from games.models import Game
from games.state.pars import par_for_a_race
from moderation.actions import ban_player, void_game
from rooms.actions.racing.catching_up import catch_up_and_read_room
from rooms.actions.rooms import set_daily_as_host
from rooms.models import PastLevel
from tests.support.playing import PASS, QUIT, ROLL, play, play_well, win, win_badly
from tests.support.refusals import refused

STARTER, EASY, HARD = "cruncher-starter", "cruncher-easy", "cruncher-hard"


def test_a_new_room_has_its_mode_as_its_daily_and_waits_for_everyone(party):
    party.choose(mode="bunny-2")
    today = party.view["today"]
    assert (party.view["daily"], today["mode"], today["date"]) == (EASY, EASY, "2027-06-01")
    assert [person["name"] for person in today["waiting"]] == ["Ann", "Bob", "Cy"]
    assert (today["played"], today["week"], today["champions"], today["streak"]) == ([], [], [], 0)


def test_a_class_has_no_daily_and_cannot_be_given_one(lesson):
    lesson.do(set_daily_as_host, "bunny-1")
    assert (lesson.view["daily"], lesson.view["today"]) == (None, None)


def test_there_is_no_today_during_a_race_or_between_the_races_of_a_match(party):
    party.match(EASY, EASY)
    assert party.view["today"] is None
    party.end()
    assert party.view["today"] is None
    party.next_race()
    party.end()
    assert party.view["today"]


def test_a_day_gives_a_point_for_each_rival_below_and_one_for_a_win(party):
    party.join("Dee")
    party.join("Eve")
    win_badly(party.daily("Ann"))
    won = win(party.daily("Bob"))
    play(party.daily("Cy"), ROLL, QUIT)
    play(party.daily("Dee"), QUIT)
    play(party.daily("Eve"), ROLL)
    assert party.today("played") == {"Bob": 3, "Ann": 2, "Cy": 0, "Dee": None, "Eve": None}
    assert list(party.today("played", "place").values()) == [1, 2, 3, 4, None]
    results = party.today("played", "result")
    ending = {"count": won["count"], "done": 13, "of": 13, "elapsed_ms": None, "over_par": None}
    assert (results["Bob"], results["Eve"]) == (ending, None)
    assert party.today("week") == {"Bob": 3, "Ann": 2, "Cy": 0}


def test_equal_results_share_a_place_and_score_nothing_off_each_other(party):
    win(party.daily("Ann"))
    win(party.daily("Bob"))
    win_badly(party.daily("Cy"))
    assert party.today("played") == {"Ann": 2, "Bob": 2, "Cy": 1}


def test_the_daily_counts_whether_it_was_raced_or_played_alone(party_of):
    party = party_of("Ann", "Bob", deal="daily")
    party.go()
    win_badly(party.game("Ann"))
    party.end()
    win(party.daily("Bob"))
    assert party.today("played") == {"Bob": 2, "Ann": 1}


def test_other_modes_fresh_dice_and_old_dailies_count_for_nothing(party, clock):
    unbegun = party.daily("Cy")
    clock.advance(days=1)
    win(unbegun)
    win(party.daily("Ann", STARTER))
    party.race_won_by("Bob")
    assert party.today("played") == party.today("week") == {}


def test_levels_are_placed_by_count_less_par(party):
    party.set_level("Bob", STARTER)
    games = {"Ann": win(party.daily("Ann")), "Bob": win(party.daily("Bob", STARTER))}
    Game.objects.filter(pk=games["Ann"]["id"]).update(count=20, par=19)
    Game.objects.filter(pk=games["Bob"]["id"]).update(count=15, par=12)
    assert party.today("played") == {"Ann": 2, "Bob": 1}
    assert [each["over_par"] for each in party.today("played", "result").values()] == [1, 3]


def test_hards_reference_player_stands_in_for_par_until_the_coach_is_ready(party, request):
    party.set_level("Bob", HARD)
    win(party.daily("Ann"))
    game = Game.objects.get(pk=win(party.daily("Bob", HARD))["id"])

    def par():
        return game.count - party.today("played", "result")["Bob"]["over_par"]

    assert (game.par, par()) == (None, par_for_a_race(game.deal))
    before = catch_up_and_read_room(party.room.pk).activity
    request.getfixturevalue("coaches")
    assert par() == par_for_a_race(game.deal)
    assert catch_up_and_read_room(party.room.pk).activity != before


def test_a_level_changed_before_the_first_move_counts_today(party):
    party.daily("Bob")
    party.set_level("Bob", HARD)
    party.set_level("Bob", STARTER)
    win(party.daily("Bob", STARTER))
    win(party.daily("Bob"))
    assert party.today("played", "mode") == {"Bob": STARTER}


def test_a_level_changed_after_the_first_move_counts_from_tomorrow(party, clock):
    play(party.daily("Bob"), ROLL)
    party.set_level("Bob", HARD)
    party.set_level("Bob", STARTER)
    win(party.daily("Bob", STARTER))
    assert (party.today("played", "mode"), party.view["today"]["levels"]) == ({"Bob": EASY}, {})
    assert PastLevel.objects.count() == 1
    clock.advance(days=1)
    assert party.view["today"]["levels"] == {party.ids["Bob"]: STARTER}


def test_nobody_can_try_a_level_and_then_make_it_theirs(party):
    win(party.daily("Bob", STARTER))
    party.set_level("Bob", STARTER)
    assert party.today("played") == {}


def test_a_move_in_another_game_does_not_fix_the_level(party):
    play_well(party.daily("Bob", "bunny-1"), 1)
    party.set_level("Bob", STARTER)
    assert party.view["today"]["levels"] == {party.ids["Bob"]: STARTER}


def test_a_latecomer_brings_that_days_game_and_no_earlier_one(party, clock):
    win(party.daily("Dee"))
    clock.advance(days=1)
    win(party.daily("Dee"))
    clock.advance(60)
    party.join("Dee")
    assert party.today("played") == party.today("week") == {"Dee": 1}


def test_a_leaver_keeps_their_points_and_gains_no_more(party, clock):
    win(party.daily("Bob"))
    win_badly(party.daily("Cy"))
    party.leave("Bob")
    assert party.today("played") == {"Bob": 2, "Cy": 1}
    clock.advance(days=1)
    win(party.daily("Bob"))
    assert party.today("week") == {"Bob": 2, "Cy": 1}
    assert list(party.today("waiting", "name")) == ["Ann", "Cy"]


@pytest.mark.parametrize("how", ["removed", "banned"])
def test_someone_put_out_drops_out_of_today_and_earlier_days_stand(party, clock, how):
    for days in (0, 1):
        clock.advance(days=days)
        win(party.daily("Bob"))
        win_badly(party.daily("Cy"))
    if how == "removed":
        party.kick("Bob")
    else:
        ban_player(Player.objects.get(name="Bob"), "Rudeness")
    assert party.today("played") == {"Cy": 1}
    assert party.today("week") == {"Cy": 2, "Bob" if how == "removed" else "Banned player": 2}


def test_a_void_game_is_nobodys_rival_and_keeps_no_streak(party):
    game = win(party.daily("Bob"))
    win_badly(party.daily("Cy"))
    void_game(Game.objects.get(pk=game["id"]))
    assert party.today("played") == {"Cy": 1, "Bob": None}
    assert party.view["today"]["streak"] == 0


def test_at_midnight_a_game_in_play_is_placed_as_it_stands_and_has_a_day_to_end(party, clock):
    win_badly(party.daily("Ann"))
    play(in_time := party.daily("Bob"), ROLL)
    play(too_late := party.daily("Cy"), ROLL, PASS)
    clock.advance(hours=12)
    assert (party.today("played"), party.today("week")) == ({}, {"Ann": 3, "Bob": 1, "Cy": 0})
    win(in_time)
    clock.advance(days=1, seconds=1)
    win(too_late)
    assert party.today("week") == {"Bob": 3, "Ann": 2, "Cy": 0}


def test_only_the_host_changes_the_daily_and_it_starts_at_once_if_nobody_has_begun(party, clock):
    win(party.daily("Bob"))
    clock.advance(days=1)
    with refused("room.not_host"):
        party.do(set_daily_as_host, "bunny-1", by="Bob")
    party.do(set_daily_as_host, "bunny-1")
    win(party.daily("Cy", "bunny-1"))
    assert party.today("week") == {"Bob": 1, "Cy": 1}


def test_a_change_of_daily_waits_for_tomorrow_once_anyone_has_begun(party, clock):
    play(party.daily("Bob"), ROLL)
    party.do(set_daily_as_host, "bunny-1")
    party.do(set_daily_as_host, "bunny-2")
    assert (party.view["daily"], party.view["today"]["mode"]) == ("bunny-2", EASY)
    clock.advance(days=1)
    assert party.view["today"]["mode"] == "bunny-2"


def test_only_a_few_of_those_yet_to_play_are_named(party, monkeypatch):
    monkeypatch.setattr("rooms.state.days.today.MOST_WAITED_FOR", 1)
    play(party.daily("Ann"), ROLL)
    assert list(party.today("waiting", "name")) == ["Bob"]
    assert party.view["today"]["waiting_count"] == 2
