from collections import Counter

import pytest

from rooms.actions.racing.matches import end_match_as_host
from rooms.actions.racing.teams import deal_teams_as_host, move_to_team_as_host, set_teams_as_host
from tests.support.playing import ROLL, play, win
from tests.support.refusals import refused


def win_in_turn(party, *names):
    for name in names:
        party.clock.advance(1)
        win(party.game(name))


def points(scores):
    return [(score["team"], score["points"], score["place"]) for score in scores]


def test_teams_are_dealt_evenly_by_recent_results(party):
    party.join("Di")
    party.go()
    win_in_turn(party, "Ann", "Di", "Bob", "Cy")
    party.do(set_teams_as_host, 2)
    dealt = {"Ann": 1, "Di": 2, "Bob": 2, "Cy": 1}
    assert party.column("team") == dealt

    party.do(move_to_team_as_host, party.ids["Bob"], 1)
    party.do(set_teams_as_host, 2)
    assert party.row("Bob")["team"] == 1
    party.do(deal_teams_as_host)
    assert party.column("team") == dealt
    party.do(set_teams_as_host, 0)
    assert set(party.column("team").values()) == {None}


def test_a_newcomer_joins_the_smallest_even_in_mid_race_and_a_watcher_none(party):
    party.join("Gran", watch=True)
    party.do(set_teams_as_host, 2)
    party.go()
    party.join("Di")
    assert Counter(party.column("team").values()) == {1: 2, 2: 2}
    assert [(other["name"], other.get("team")) for other in party.view["others"]] == [
        ("Gran", None)
    ]


@pytest.mark.parametrize(("minutes", "team"), [(59, 1), (61, 2)])
def test_someone_who_comes_back_much_later_is_a_newcomer(party, minutes, team):
    party.do(set_teams_as_host, 2)
    party.do(move_to_team_as_host, party.ids["Bob"], 1)
    party.leave("Cy")
    party.drop("Bob")
    party.clock.advance(minutes=minutes)
    party.join("Bob")
    assert party.column("team") == {"Ann": 1, "Bob": team}


def test_people_are_moved_only_between_races_and_only_to_a_team_that_exists(party):
    party.do(set_teams_as_host, 2)
    with refused("room.no_team"):
        party.do(move_to_team_as_host, party.ids["Bob"], 3)
    party.match("bunny-1", "bunny-1")
    with refused("race.running"):
        party.do(move_to_team_as_host, party.ids["Bob"], 1)
    party.end()
    with refused("race.running"):
        party.do(set_teams_as_host, 3)
    party.do(move_to_team_as_host, party.ids["Bob"], 1)
    party.next_race()
    assert party.column("team") == {"Ann": 1, "Bob": 1, "Cy": 2}


def test_a_single_race_counts_as_many_from_each_team_as_the_smallest_has(party, visit):
    party.do(set_teams_as_host, 2)
    party.go()
    play(party.game("Cy"), ROLL)
    win_in_turn(party, "Bob", "Ann")
    assert party.view["team_scores"] == []
    party.end()
    assert points(party.view["team_scores"]) == [(2, 3, 1), (1, 2, 2)]
    assert "Bluebells</span><b>3</b>" in visit(party, "Ann").text


def test_scores_keep_the_teams_that_raced_when_people_are_moved_afterwards(party):
    party.do(set_teams_as_host, 2)
    party.match("cruncher-easy", "cruncher-easy")
    win_in_turn(party, "Bob", "Ann", "Cy")
    party.do(move_to_team_as_host, party.ids["Cy"], 1)
    assert (party.row("Cy")["raced_for"], party.row("Cy")["team"]) == (2, 1)
    assert {score["team"]: score["size"] for score in party.view["team_scores"]} == {1: 1, 2: 2}
    party.next_race()
    assert {score["team"]: score["size"] for score in party.view["match"]["teams"]} == {1: 1, 2: 2}
    win_in_turn(party, "Bob", "Ann", "Cy")
    assert {score["team"]: score["size"] for score in party.view["match"]["teams"]} == {1: 1, 2: 1}


def test_a_team_keeps_the_points_of_someone_who_is_moved_in_mid_match(party):
    party.do(set_teams_as_host, 2)
    party.match("cruncher-easy", "cruncher-easy")
    win_in_turn(party, "Bob", "Ann", "Cy")
    party.do(move_to_team_as_host, party.ids["Bob"], 1)
    party.next_race()
    win_in_turn(party, "Bob", "Ann", "Cy")
    party.do(end_match_as_host)  # Too late: it is over, and its last race was doubled.
    assert points(party.view["match"]["teams"]) == [(1, 2 + 2 * 3, 1), (2, 3 + 2 * 1, 2)]
