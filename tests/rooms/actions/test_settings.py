"""What a host does to the room and its members."""

import pytest

from accounts.models import Player
from core.throttles import Requester
from games.models import Game
from rooms.actions.members import (
    hand_over_as_owner,
    list_members_as_host,
    readmit_member_as_host,
    rename_member_as_host,
)
from rooms.actions.racing.races import extend_race_as_host
from rooms.actions.rooms import change_code_as_host, close_room_as_owner, edit_room_as_host
from rooms.models import Room
from rooms.state.lookups import find_room
from tests.support.playing import ROLL, play, win
from tests.support.refusals import refused


def test_a_race_ends_at_the_time_limit_that_the_host_chose(party, clock):
    party.choose(minutes=2)
    party.go()
    clock.advance(119)
    assert (party.view["minutes"], party.phase) == (2, "racing")
    clock.advance(1)
    assert party.phase == "finished"


def test_added_time_lengthens_this_race_and_not_the_next(party, clock):
    party.choose(minutes=2)
    party.go()
    party.do(extend_race_as_host, 3)
    clock.advance(299)
    assert (party.view["minutes"], party.phase) == (2, "racing")
    clock.advance(1)
    with refused("race.not_running"):
        party.do(extend_race_as_host, 1)


def test_no_race_is_extended_beyond_two_hours(party):
    party.go()
    party.do(extend_race_as_host, 120)
    assert party.view["ends_at"] - party.view["starts_at"] == 2 * 3600 * 1000


def test_a_lock_keeps_newcomers_out_until_it_is_lifted(party):
    party.player("Dee")
    party.do(edit_room_as_host, locked=True)
    with refused("room.locked"):
        party.join("Dee")
    party.do(edit_room_as_host, locked=False)
    party.join("Dee")
    assert party.row("Dee")["online"]


def test_someone_removed_gets_back_in_only_when_the_host_lets_them(party):
    party.go()
    game = play(party.game("Bob"), ROLL)
    party.kick("Bob")
    with refused("room.removed"):
        party.join("Bob")
    members = party.do(list_members_as_host)
    assert [member.role for member in members] == ["racer", "removed", "racer"]
    party.do(readmit_member_as_host, party.ids["Bob"])
    party.join("Bob")
    assert party.game("Bob") == game["id"]


def test_a_name_from_the_host_holds_in_that_room_only_and_can_be_taken_back(party):
    party.go()
    party.do(rename_member_as_host, party.ids["Bob"], " Robert ")
    assert party.row("Bob")["name"] == "Robert"
    assert Player.objects.get(pk=party.ids["Bob"]).name == "Bob"
    party.do(rename_member_as_host, party.ids["Bob"], "")
    assert party.row("Bob")["name"] == "Bob"


@pytest.mark.parametrize(("given", "shown"), [("ANN", "ANN 2"), ("Steady Bot", "Steady Bot 2")])
def test_a_name_from_the_host_is_told_apart_like_any_other(party, given, shown):
    party.do(rename_member_as_host, party.ids["Bob"], given)
    assert party.row("Bob")["name"] == shown


def test_handing_over_gives_the_role_away(party):
    party.do(hand_over_as_owner, party.ids["Cy"])
    with refused("room.not_host"):
        party.start()
    party.start(by="Cy")
    assert (party.view["host"], party.phase) == (party.ids["Cy"], "countdown")


def test_the_role_cannot_go_to_someone_who_was_removed(party):
    party.kick("Bob")
    with refused("room.no_member"):
        party.do(hand_over_as_owner, party.ids["Bob"])


def test_an_old_code_works_for_members_only(party):
    old, stranger = party.room.code, party.player("Dee")
    party.kick("Cy")
    party.do(change_code_as_host)
    assert find_room(party.view["code"], Requester(stranger)) == party.room
    assert find_room(old, Requester(party.ids["Bob"])) == party.room
    for outsider in (stranger, party.ids["Cy"]):
        with refused("room.not_found"):
            find_room(old, Requester(outsider))


def test_a_room_keeps_its_name_until_it_is_cleared(party):
    party.do(edit_room_as_host, name="  The  Smiths ")
    party.do(edit_room_as_host, locked=True)
    assert party.view["name"] == "The Smiths"
    with refused("name.invalid"):
        party.do(edit_room_as_host, name="x" * 25)
    party.do(edit_room_as_host, name=" ")
    assert party.view["name"] == ""


def test_closing_in_mid_race_deletes_the_room_and_leaves_the_games(party):
    party.choose(deal="daily", bots=[1])
    party.go()
    won, unplayed = win(party.game("Bob")), party.game("Cy")
    party.do(close_room_as_owner)
    assert not Room.objects.exists()
    assert Game.objects.get(pk=won["id"]).status == "won"
    assert not play(unplayed, ROLL)["timed"]
