"""Counting a room's old dailies ahead of time changes its table of wins in nothing but its cost."""

import pytest
from django.core.management import call_command

from accounts.models import Player
from accounts.player_data.merge import merge_guest
from games.models import Game
from moderation.actions import ban_player, restore_game, void_game
from rooms.actions.past_wins import count_more_past_wins
from rooms.models import PastWins
from rooms.state.results.wins import count_wins
from tests.support.playing import ROLL, play, win, win_badly


def count_all():
    return sum(iter(count_more_past_wins, False))


def daily_wins(party):
    return {row.name: row.dailies for row in count_wins(party.room)}


def first_win_of(party, name):
    return Game.objects.filter(player=party.ids[name]).earliest("began_at")


@pytest.fixture
def counted(party, clock):
    """Bob won two days, and Cy came second on both, a fortnight ago."""
    for _day in range(2):
        win(party.daily("Bob"))
        win_badly(party.daily("Cy"))
        clock.advance(days=1)
    clock.advance(days=12)
    assert count_all() == 1
    return party


def test_counted_days_games_are_not_read_again_and_later_days_add_to_them(counted, clock):
    Game.objects.update(status="lost")
    win(counted.daily("Bob"))
    clock.advance(days=1)
    win(counted.daily("Cy"))
    clock.advance(days=1)
    assert daily_wins(counted) == {"Bob": 3, "Cy": 1}


def test_a_room_is_counted_a_few_days_at_a_time(party, clock, monkeypatch):
    monkeypatch.setattr("rooms.actions.past_wins.GAMES_AT_ONCE", 1)
    for name in ["Bob", "Cy", "Bob"]:
        win(party.daily(name))
        clock.advance(days=1)
    clock.advance(days=9)
    assert count_all() == 3
    assert PastWins.objects.get().counts == {party.ids["Bob"]: 2, party.ids["Cy"]: 1}
    assert daily_wins(party) == {"Bob": 2, "Cy": 1}


def test_yesterdays_daily_can_still_be_won_after_the_count(party, clock):
    clock.advance(days=14)
    play(game := party.daily("Bob"), ROLL)
    clock.advance(days=1)
    assert count_all() == 1
    win(game)
    assert daily_wins(party) == {"Bob": 1}


def test_a_young_room_and_a_class_are_not_counted(party_of, clock):
    party_of("Teacher", is_class=True)
    clock.advance(days=14)
    party_of("Ann")
    clock.advance(days=7)
    assert count_all() == 0


def test_voiding_and_restoring_an_old_daily_played_alone_moves_its_win(counted):
    void_game(first_win_of(counted, "Bob"))
    assert daily_wins(counted) == {"Bob": 1, "Cy": 1}
    count_all()
    restore_game(first_win_of(counted, "Bob"))
    assert daily_wins(counted) == {"Bob": 2}


def test_voiding_a_recent_daily_leaves_the_count(counted):
    win(game := counted.daily("Bob"))
    void_game(Game.objects.get(pk=game))
    assert count_all() == 0


def test_a_merge_takes_old_wins_to_the_account(counted):
    merge_guest(*(Player.objects.get(pk=counted.ids[name]) for name in ("Bob", "Ann")))
    assert daily_wins(counted) == {"Ann": 2}


def test_old_wins_follow_a_new_name_and_are_hidden_by_a_ban(counted):
    counted.rename("Bob", "Rob")
    assert daily_wins(counted) == {"Rob": 2}
    ban_player(Player.objects.get(name="Rob"), "Rudeness")
    assert daily_wins(counted) == {}


def test_rebuilding_mends_a_wrong_count(counted):
    PastWins.objects.update(counts={counted.ids["Cy"]: 9})
    call_command("rebuild")
    assert daily_wins(counted) == {"Bob": 2}
