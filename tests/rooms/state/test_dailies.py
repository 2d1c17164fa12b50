"""Whose dailies count in a room, and how those played earlier join a race."""

import pytest

from accounts.models import Player
from moderation.actions import ban_player
from rooms.actions.members import readmit_member_as_host
from rooms.state.results.wins import count_wins
from tests.support.playing import ROLL, play, win, win_badly


def daily_wins(party):
    return {row.name: row.dailies for row in count_wins(party.room)}


@pytest.fixture
def won_by_bob(party):
    win(party.daily("Bob"))
    win_badly(party.daily("Cy"))
    return party


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_win_stays_with_its_winner_who_leaves_and_comes_back(won_by_bob, clock, days_later):
    clock.advance(days=days_later)
    won_by_bob.leave("Bob")
    clock.advance(days=1)
    assert daily_wins(won_by_bob) == {"Bob": 1}
    won_by_bob.join("Bob")
    assert daily_wins(won_by_bob) == {"Bob": 1}


def test_a_daily_played_between_leaving_and_coming_back_does_not_count(won_by_bob, clock):
    won_by_bob.leave("Bob")
    clock.advance(days=1)
    win(won_by_bob.daily("Bob"))
    win_badly(won_by_bob.daily("Cy"))
    clock.advance(days=1)
    won_by_bob.join("Bob")
    assert daily_wins(won_by_bob) == {"Bob": 1, "Cy": 1}


@pytest.mark.parametrize(("days_later", "winner"), [(0, "Cy"), (1, "Bob")])
def test_being_removed_costs_todays_daily_and_no_earlier_one(won_by_bob, clock, days_later, winner):
    clock.advance(days=days_later)
    won_by_bob.kick("Bob")
    clock.advance(days=1)
    assert daily_wins(won_by_bob) == {winner: 1}


def test_a_later_ban_gives_the_runner_up_nothing(won_by_bob, clock):
    clock.advance(days=1)
    ban_player(Player.objects.get(name="Bob"), "Rudeness")
    assert daily_wins(won_by_bob) == {}


@pytest.mark.parametrize("going", ["drop", "leave"])
def test_a_ghost_is_in_the_finish_of_a_race_that_it_was_not_there_for(party_of, clock, going):
    party = party_of("Zoe", "Sam", deal="daily")
    win(party.daily("Sam"))
    getattr(party, going)("Sam")
    clock.advance(61)
    party.go()
    win_badly(party.game("Zoe"))
    assert party.phase == "finished"
    assert party.column("place") == {"Sam": 1, "Zoe": 2}
    assert party.column("earlier") == {"Sam": True, "Zoe": False}


def test_someone_let_back_into_the_race_that_they_began_did_not_play_earlier(party):
    party.go()
    play(party.game("Bob"), ROLL)
    party.kick("Bob")
    party.do(readmit_member_as_host, party.ids["Bob"])
    party.join("Bob")
    assert (party.row("Bob")["seq"], party.row("Bob")["earlier"]) == (1, False)
