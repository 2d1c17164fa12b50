"""What a room's races leave on pages outside it."""

import pytest

from accounts.models import Player
from accounts.player_data.export import export_player
from moderation.actions import ban_player
from rooms.actions.members import rename_member_as_host
from rooms.actions.rooms import close_room
from tests.support.playing import QUIT, ROLL, play


def race(party, *names):
    party.go()
    games = [play(party.game(name), ROLL, QUIT)["id"] for name in names]
    party.end()
    return games


@pytest.mark.parametrize(
    ("is_class", "listed"), [(False, {"Ann", "Bob", "Cy", "Banned player"}), (True, set())]
)
def test_a_result_lists_its_rivals_but_names_no_pupil_and_nobody_banned(
    party_of, visit, is_class, listed
):
    party = party_of("Ann", "Bob", "Cy", "Rude", is_class=is_class)
    own, *_ = race(party, "Bob", "Cy", "Rude")
    ban_player(Player.objects.get(name="Rude"), "Rudeness")
    rivals = visit(party, "Bob", f"/api/games/{own}/summary").json()["rivals"]
    assert {rival["name"] for rival in rivals} == listed


@pytest.mark.parametrize("is_class", [False, True])
def test_a_class_has_no_leaderboard_of_its_pupils_play_at_home(party_of, visit, is_class):
    party = party_of("Ann", "Bob", is_class=is_class)
    page = visit(party, "Bob", f"/boards?room={party.room.code}")
    assert page.context["room"] == (None if is_class else party.room)


def test_the_races_of_a_closed_room_do_not_turn_into_challenges(party, visit):
    race(party, "Bob", "Cy")
    close_room(party.room.pk)
    assert list(visit(party, "Bob", "/").context["challenges"]) == []


def test_a_players_download_holds_the_name_that_a_host_gave_them(party):
    party.do(rename_member_as_host, party.ids["Bob"], "Robert")
    race(party, "Bob")
    data = export_player(Player.objects.get(name="Bob"))
    assert [each["alias"] for each in data["rooms"]] == ["Robert"]


def test_a_banned_teachers_reason_is_told_to_nobody_else(party_of, client):
    lesson = party_of("Ann", "Bob", is_class=True)
    ban_player(Player.objects.get(name="Ann"), "A secret")

    def refusal_for(name):
        client.force_login(Player.objects.get(name=name))
        path = f"/api/rooms/{lesson.room.code}/pupils"
        return client.post(path, {"text": "Amy"}, content_type="application/json").json()["error"]

    assert [refusal_for("Bob"), refusal_for("Ann")] == ["room.not_host", "player.banned"]
