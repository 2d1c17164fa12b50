import json
import re

import pytest
from django.test import Client

from accounts.models import Player
from core.clock import format_duration
from games.state.share import share_text
from rooms.actions.racing.catching_up import catch_up_and_read_room
from rooms.actions.racing.races import end_race_as_host, start_race_as_host
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.models import Presence
from stats.figures import tally_of
from tests.support.player_fixtures import PASSWORD, whoami


def sign_up(client, username="Sam", password=PASSWORD, **more):
    return client.post("/account/signup", {"username": username, "password": password} | more)


def test_signing_up_turns_the_guest_into_an_account_and_keeps_everything(client, guest, play):
    play(guest)
    assert sign_up(client).url == "/"
    player = client.get("/api/player").json()["player"]
    assert (player["id"], player["name"], player["guest"]) == (guest.pk, "Guest", False)
    assert tally_of(guest.pk, "cruncher-combo").won == 1


@pytest.mark.parametrize("typed", ["ZOË", " zoë ", "Zoe\u0308", "ｚｏë"])
def test_usernames_ignore_case_and_how_they_were_typed(client, account, log_in, typed):
    assert "already has that username" in sign_up(client, typed).text
    log_in(typed)
    assert whoami(client) == account.pk


@pytest.mark.parametrize("typed", ["प्रिया", "สมศักดิ์", "தமிழ்", "o.neil+2@home"])
def test_a_username_may_be_in_any_script(client, db, log_in, typed):
    sign_up(client, typed)
    player = whoami(client)
    client.post("/account/logout")
    log_in(typed)
    assert whoami(client) == player == Player.objects.get(username__isnull=False).pk


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"password": "short"}, "too short"),
        ({"password": "password1"}, "too common"),
        ({"username": "<b>"}, "only letters, numbers"),
        ({"username": ""}, "required"),
        ({"email": "nope"}, "valid email"),
    ],
)
def test_a_bad_sign_up_says_why_and_changes_nothing(client, guest, fields, complaint):
    assert complaint in sign_up(client, **fields).text
    assert Player.objects.get().is_guest


def test_sign_up_can_be_closed(client, guest, settings):
    settings.SIGNUP = False
    assert sign_up(client).status_code == 403
    assert Player.objects.get().is_guest
    assert "/account/signup" not in client.get("/").text


def test_a_wrong_password_keeps_the_guest(client, guest, account, log_in):
    assert "go together" in log_in(password="wrong").text
    assert whoami(client) == guest.pk


@pytest.mark.parametrize("target", ["https://example.org/", "//example.org", "nowhere"])
def test_signing_up_never_leads_off_the_site(client, guest, target):
    reply = client.post(f"/account/signup?next={target}", {"username": "a", "password": PASSWORD})
    assert reply.url == "/"


def test_only_a_post_logs_out(client, guest):
    client.get("/account/logout")
    assert whoami(client) == guest.pk
    client.post("/account/logout")
    assert whoami(client) is None


@pytest.mark.parametrize("path", ["/account/", "/account/logout", "/account/delete"])
def test_a_page_left_open_does_not_act_on_the_next_player(client, guest, account, path):
    page = client.post(path, {"player": account.pk, "name": "Zoë"}, follow=True).text
    assert "was for another player" in page
    assert client.get("/api/player").json()["player"]["name"] == "Guest"


def test_changing_the_password_logs_out_every_other_device(client, account, log_in):
    other = Client()
    log_in(), log_in(client=other)
    new = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")
    client.post("/account/password", {"old_password": PASSWORD} | new)
    assert (whoami(client), whoami(other)) == (account.pk, None)


def test_the_profile_changes_the_name_and_the_choice_to_be_on_boards(client, guest):
    client.post("/account/", {"name": "  José  "})
    guest.refresh_from_db()
    assert (guest.name, guest.on_boards) == ("José", False)


def reset_with(client, link):
    form = client.get(link, follow=True)
    new = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")
    return client.post(form.request["PATH_INFO"], new).status_code == 302


def test_an_emailed_link_resets_the_password_once(client, account, log_in, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    client.post("/account/reset", {"email": "ZOE@example.org"}, headers={"host": "localhost"})
    [link] = re.findall(r"http://testserver(\S+)", mailoutbox[0].body)
    assert reset_with(client, link)
    assert not reset_with(Client(), link)
    log_in(password="four calling birds")
    assert whoami(client) == account.pk


def test_without_email_the_admin_issues_the_link(client, account, mailoutbox):
    assert "Ask its admin" in client.post("/account/reset", {"email": account.email}).text
    assert mailoutbox == []

    admin = Client()
    admin.force_login(Player.objects.create_superuser("root", PASSWORD))
    chosen = {"action": "issue_reset_link", "_selected_action": account.pk, "reason": "Forgot"}
    page = admin.post("/admin/accounts/player/", chosen, follow=True).text
    assert reset_with(client, re.search(r"/account/reset/[\w/-]+", page)[0])


def test_the_download_holds_every_move_and_no_secret(client, guest, play):
    game = play(guest)
    reply = client.get("/account/data")
    data = json.loads(reply.getvalue())
    assert "attachment" in reply["Content-Disposition"]
    assert (data["player"]["name"], len(data["games"][0]["moves"])) == ("Guest", game.seq)
    assert not re.search("seed|password", json.dumps(data))


def test_deleting_an_account_needs_its_password(client, account, log_in):
    log_in()
    assert "not your password" in client.post("/account/delete", {"password": "no"}).text
    client.post("/account/delete", {"password": PASSWORD})
    assert whoami(client) is None
    assert "go together" in log_in().text
    assert Player.objects.values_list("name", "username", "email").get() == (
        "Former player",
        None,
        "",
    )


def test_standings_survive_a_deletion_with_the_name_removed(client, guest, account, play, clock):
    room = create_room(guest.pk, "cruncher-combo", presence=Presence(id="one", lease_id="lease"))
    join_room(account.pk, room.code, presence=Presence(id="two", lease_id="lease"))
    start_race_as_host(guest.pk, room.pk)
    clock.advance(4)
    play(guest), play(account, moves=3)
    end_race_as_host(guest.pk, room.pk)

    client.post("/account/delete")
    view = catch_up_and_read_room(room.pk).view
    assert [(row.place, row.name) for row in view.rows] == [(1, "Former player"), (2, "Zoë")]
    assert view.host == account.pk
    assert "Former player" not in client.get("/boards/cruncher-combo").text


def test_the_share_text_of_a_timed_game_gives_the_average_too(guest, play, clock):
    first = play(guest, timed=True)
    clock.advance(86_400)
    second = play(guest, timed=True)
    average = format_duration((first.final_ms + second.final_ms) // 2)
    expected = f"{format_duration(second.final_ms)} (my average: {average})"
    assert expected in share_text(second, "")
    assert "average" not in share_text(play(guest, "bunny-1"), "")
