"""A name that a host gave is what people see, so it is what they report."""

import pytest

from accounts.models import Player
from accounts.player_data.delete import delete_player
from moderation.actions import ban_player, impose_name, make_report, replace_name
from moderation.models import Report
from rooms.actions.members import rename_member_as_host
from tests.support.races import Party


@pytest.fixture
def party(db, clock):
    party = Party(clock, "Host", "Sam")
    rename_member_as_host(party.ids["Host"], party.room.pk, party.ids["Sam"], "Poo Face")
    party.go()
    party.end()
    return party


def player(party, name):
    return Player.objects.get(pk=party.player(name))


@pytest.mark.parametrize("taken_back", [False, True])
def test_upholding_a_report_removes_the_given_name_and_spares_the_players_own(party, taken_back):
    make_report(player(party, "Host"), player(party, "Sam"), None, "Poo Face")
    if taken_back:
        party.do(rename_member_as_host, party.ids["Sam"], "")
    replace_name(Report.objects.get(name="Poo Face"))
    assert party.row("Sam")["name"] == "Sam"
    assert not player(party, "Sam").name_locked


@pytest.mark.parametrize(
    ("reporter", "shown"), [("Host", "Any old text"), ("Stranger", "Poo Face")]
)
def test_a_report_quotes_only_a_name_that_its_reporter_could_see(party, reporter, shown):
    make_report(player(party, reporter), player(party, "Sam"), None, shown)
    assert Report.objects.get().name == "Sam"


def test_a_moderators_rename_shows_in_place_of_a_given_name(party):
    impose_name(player(party, "Sam"), "Plain")
    assert party.row("Sam")["name"] == "Plain"


def test_a_banned_players_name_leaves_the_standings(party):
    ban_player(player(party, "Sam"), "Rude")
    assert party.row("Sam")["name"] == "Banned player"

    delete_player(player(party, "Sam"))
    assert party.row("Sam")["name"] == "Former player"
