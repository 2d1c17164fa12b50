"""Weeks, champions and streaks. The clock starts at noon on a Tuesday.

Each claim holds whether or not the cleanup has counted the days.
"""

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from accounts.player_data.delete import delete_player
from accounts.player_data.merge import merge_guest
from games.models import Game
from moderation.actions import restore_game, void_game
from rooms.actions.days.counting import count_more_days
from rooms.actions.rooms import set_daily_as_host
from rooms.models import CountedDays, DayPoints
from rooms.player_data import PlayerData
from rooms.state.days.weeks import past_mondays, past_weeks
from tests.support.playing import QUIT, ROLL, play, win

STARTER, EASY = "cruncher-starter", "cruncher-easy"


def count_all():
    while count_more_days():
        pass


@pytest.fixture(params=["counted", "uncounted"])
def pass_days(request, clock):
    def pass_days(days=1):
        clock.advance(days=days)
        if request.param == "counted":
            count_all()

    return pass_days


def day_won_by(party, winner, *others, mode=EASY):
    for name in others:
        play(party.daily(name), ROLL, QUIT)
    return Game.objects.get(pk=win(party.daily(winner, mode))["id"])


def history(party):
    weeks = past_weeks(party.room, past_mondays(party.room))
    return {str(w.monday): {each.name: each.points for each in w.champions} for w in weeks}


def streak(party):
    return party.view["today"]["streak"]


def rebuild(party):
    call_command("rebuild")
    party.clock.advance(minutes=1)


def player(party, name):
    return Player.objects.get(pk=party.ids[name])


def test_the_most_points_from_monday_to_sunday_makes_the_champion(party, pass_days, clock):
    day_won_by(party, "Bob", "Cy")
    pass_days(5)
    day_won_by(party, "Cy", "Ann", "Bob")
    clock.advance(hours=11, minutes=59)
    assert (party.today("week"), party.today("champions")) == ({"Cy": 3, "Bob": 2, "Ann": 0}, {})
    clock.advance(minutes=1)
    day_won_by(party, "Ann")
    for _ in range(2):
        assert (party.today("week"), party.today("champions")) == ({"Ann": 1}, {"Cy": 3})
        pass_days(3)
    pass_days(14)
    assert party.today("champions") == {}
    assert history(party) == {"2027-06-07": {"Ann": 1}, "2027-05-31": {"Cy": 3}}


def test_equal_points_share_the_week_and_no_points_win_nothing(party, pass_days):
    day_won_by(party, "Bob", "Cy")
    pass_days()
    day_won_by(party, "Cy", "Bob")
    pass_days(7)
    play(party.daily("Ann"), ROLL, QUIT)
    assert party.today("champions") == {"Bob": 2, "Cy": 2}
    pass_days(7)
    assert list(history(party)) == ["2027-05-31"]


def test_a_streak_is_days_in_a_row_on_which_two_played_and_today_cannot_break_it(party, pass_days):
    seen = []
    for others in (["Cy"], [], ["Cy"], ["Ann", "Cy"], ["Ann"], ["Cy"], ["Cy"]):
        day_won_by(party, "Bob", *others)
        seen.append(streak(party))
        pass_days()
    assert (seen, streak(party)) == ([1, 1, 1, 2, 3, 4, 5], 5)
    pass_days()
    assert streak(party) == 0


def test_a_void_last_week_moves_the_crown_and_cuts_the_streak_until_restored(party, pass_days):
    pass_days(4)
    day_won_by(party, "Cy", "Bob")
    pass_days()
    game = day_won_by(party, "Bob", "Ann", "Cy")
    pass_days()
    spoiled = day_won_by(party, "Ann", "Bob")
    for _ in range(2):
        pass_days()
        day_won_by(party, "Ann", "Bob")
    void_game(game)
    assert (party.today("champions"), streak(party)) == ({"Cy": 2}, 5)
    void_game(spoiled)
    assert streak(party) == 2
    restore_game(game)
    restore_game(spoiled)
    assert (party.today("champions"), streak(party)) == ({"Bob": 3}, 5)


@pytest.fixture
def crowned(party, pass_days):
    """Bob won last week on Starter, with Cy as his rival."""
    party.set_level("Bob", STARTER)
    day_won_by(party, "Bob", "Cy", mode=STARTER)
    pass_days(7)
    return party


def test_later_choices_and_leaving_change_no_earlier_week_even_in_a_rebuild(crowned):
    crowned.set_level("Bob", STARTER, clear=True)
    crowned.do(set_daily_as_host, "bunny-1")
    crowned.leave("Bob")
    DayPoints.objects.update(points=9)
    rebuild(crowned)
    assert crowned.today("champions") == {"Bob": 2}
    assert history(crowned) == {"2027-05-31": {"Bob": 2}}


def test_deleting_a_champion_crowns_nobody_else(crowned):
    delete_player(player(crowned, "Bob"))
    rebuild(crowned)
    assert crowned.today("champions") == {"Former player": 2}


@pytest.mark.parametrize("account", ["Ann", "Newcomer"])
def test_a_merge_takes_the_crown_to_the_account_whatever_its_level(crowned, account):
    crowned.set_level("Ann", "cruncher-combo")
    crowned.player(account)
    merge_guest(player(crowned, "Bob"), player(crowned, account))
    assert crowned.today("champions") == {account: 2}
    rebuild(crowned)
    assert crowned.today("champions") == {account: 2}


def test_a_new_guest_brings_todays_level_and_leaves_the_accounts_old_ones(crowned):
    crowned.set_level("Bob", STARTER, clear=True)
    crowned.join("Guest")
    crowned.set_level("Guest", "cruncher-combo")
    win(crowned.daily("Guest", "cruncher-combo"))
    merge_guest(player(crowned, "Guest"), player(crowned, "Bob"))
    rebuild(crowned)
    assert (crowned.today("champions"), crowned.today("played")) == ({"Bob": 2}, {"Bob": 1})


def test_two_who_are_merged_were_not_each_others_rivals(party, pass_days, clock):
    day_won_by(party, "Bob")
    clock.advance(1)
    play(party.daily("Cy"), ROLL, QUIT)
    pass_days(3)
    merge_guest(player(party, "Cy"), player(party, "Bob"))
    assert party.today("week") == {"Bob": 1}


def test_a_players_download_has_their_points_and_past_levels(party, clock):
    day_won_by(party, "Bob", "Cy")
    party.set_level("Bob", STARTER)
    clock.advance(days=3)
    count_all()
    data = PlayerData().export(player(party, "Bob"))
    assert [(str(day["date"]), day["points"]) for day in data["room_days"]] == [("2027-06-01", 2)]
    assert [(past["game"], past["mode"]) for past in data["past_levels"]] == [("cruncher", None)]


def test_a_day_is_counted_only_once_it_cannot_be_won_and_its_games_are_then_not_read(party, clock):
    day_won_by(party, "Bob", "Cy")
    clock.advance(days=1, hours=12)
    assert not count_more_days()
    clock.advance(hours=1)
    assert count_more_days()
    Game.objects.update(void=True)
    assert party.today("week") == {"Bob": 2, "Cy": 0}


def test_a_room_is_counted_a_few_days_at_a_time_and_a_class_never(
    party, lesson, clock, monkeypatch
):
    monkeypatch.setattr("rooms.actions.days.counting.GAMES_AT_ONCE", 6)
    clock.advance(days=7)
    assert sum(iter(count_more_days, False)) == 3
    assert CountedDays.objects.get().room == party.room


def test_home_shows_streaks_and_champions_in_as_many_queries_for_more_rooms(
    party_of, visit, client, clock
):
    def queries():
        with CaptureQueriesContext(connection) as made:
            page = client.get("/")
        weeks = [listed.fortnight for listed in page.context["rooms"]]
        return len(made), [(each.streak, each.champions[0].name) for each in weeks]

    first = party_of("Ann", "Bob")
    others = [party_of(f"Host {number}") for number in range(3)]
    for other in others:
        other.ids |= first.ids
        other.join("Bob")
        other.join("Ann")
    clock.advance(days=5)
    day_won_by(first, "Bob", "Ann")
    clock.advance(days=1)
    others[0].leave("Ann")
    visit(first, "Bob", "/")
    many, shown = queries()
    assert shown == [(1, "Bob")] * 4
    for other in others[1:]:
        other.leave("Bob")
    assert queries()[0] == many


def test_home_leads_to_a_rooms_daily_at_ones_own_level_until_it_is_played(party, visit):
    party.set_level("Bob", STARTER)
    link = f'href="/play/{STARTER}?room={party.room.code}"'
    assert link in visit(party, "Bob", "/").text
    win(party.daily("Bob", STARTER))
    assert link not in visit(party, "Bob", "/").text


def test_results_lists_the_weeks_champions(crowned, visit):
    [week] = visit(crowned, "Cy").context["weeks"]
    assert (str(week.sunday), week.champions[0].name) == ("2027-06-06", "Bob")
