from accounts.models import Player
from accounts.player_data.delete import delete_player
from rooms.actions.members import list_members_as_host, rename_member_as_host
from tests.support.playing import win


def members(party):
    return [member.name for member in party.do(list_members_as_host)]


def test_the_first_to_have_a_name_keeps_it_from_the_lobby_to_the_finish(party):
    party.rename("Cy", "Sam")
    party.rename("Bob", "sam")
    expected = {"Ann": "Ann", "Bob": "sam 2", "Cy": "Sam"}
    for step in (lambda: None, party.go, lambda: win(party.game("Bob")), party.end):
        step()
        assert party.column("name") == expected
    assert members(party) == ["Ann", "sam 2", "Sam"]


def test_a_label_stays_when_the_first_of_that_name_leaves_and_comes_back(party, clock):
    for name in ("Bob", "Cy"):
        party.rename(name, "Sam")
    party.race_won_by("Bob")
    party.leave("Bob")
    party.join("Dee")
    party.rename("Dee", "Sam")
    assert members(party) == ["Ann", "Sam 2", "Sam 3"]
    clock.advance(1)
    party.join("Bob")
    assert members(party) == ["Ann", "Sam 2", "Sam 3", "Sam"]


def test_nobody_can_take_a_label_that_is_in_use_or_a_bots_name(party):
    party.rename("Ann", "Sam")
    party.rename("Bob", "Sam")
    party.rename("Cy", "Sam 2")
    party.join("Brainy Bot")
    assert members(party) == ["Sam", "Sam 2", "Sam 2 2", "Brainy Bot 2"]


def test_the_hosts_name_for_someone_stays_when_they_change_their_own(party):
    party.do(rename_member_as_host, party.ids["Bob"], "Robert")
    party.rename("Bob", "Bobby")
    assert (party.row("Bob")["name"], party.view["renamed"]) == ("Robert", [party.ids["Bob"]])
    party.do(rename_member_as_host, party.ids["Bob"], " ")
    assert (party.row("Bob")["name"], party.view["renamed"]) == ("Bobby", [])


def test_no_name_of_a_deleted_player_stays_on_a_seat_that_they_were_removed_from(party):
    party.do(rename_member_as_host, party.ids["Bob"], "Robert")
    party.race_won_by("Bob")
    party.kick("Bob")
    delete_player(Player.objects.get(name="Bob"))
    assert party.row("Bob")["name"] == "Former player"
    assert not {"Bob", "Robert"} & {*members(party)}
