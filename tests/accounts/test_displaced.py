"""What becomes of a guest whose play is not brought along."""

import pytest

from accounts.actions import save_player
from accounts.models import Player
from accounts.player_data.delete import delete_player
from accounts.sessions import identify
from moderation.actions import ban_player
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room, leave_room_as_member
from rooms.models import Room
from tests.support.player_fixtures import whoami
from tests.support.refusals import refused


def test_logging_out_with_the_question_unanswered_warns_and_keeps_the_guest(
    client, guest, account, play, log_in
):
    play(guest)
    log_in()
    assert 'href="/account/logout"' in client.get("/account/").text
    assert "is not in your account" in client.get("/account/logout").text

    assert "is back on this device" in client.post("/account/logout", follow=True).text
    assert whoami(client) == guest.pk


def change_password(account):
    account.set_password("another long password")
    save_player(account, ["password"])


@pytest.mark.parametrize("end_login", [change_password, delete_player])
def test_the_guest_is_back_when_the_login_is_ended_from_elsewhere(
    client, guest, account, play, log_in, end_login
):
    play(guest)
    client.get(log_in().url)
    accounts_cookie = client.cookies["sessionid"].value

    end_login(account)
    with refused("player.unknown"):
        identify(accounts_cookie)

    assert "is back on this device" in client.get("/").text
    assert whoami(client) == guest.pk
    assert client.cookies["sessionid"].value != accounts_cookie


def test_a_banned_guest_is_not_asked_about_and_is_back_after_logging_out(
    client, guest, account, play, log_in
):
    play(guest)
    ban_player(guest, "Rude")

    assert log_in().url == "/"
    client.post("/account/merge", {"bring": ""})
    client.post("/account/logout")

    assert (whoami(client), account.games.count()) == (guest.pk, 0)


@pytest.mark.parametrize("page", ["/account/merge", "/account/logout"])
def test_a_guest_who_is_left_behind_leaves_no_room_or_class_without_a_host(
    client, guest, account, play, log_in, page
):
    game, friend = play(guest), Player.objects.create_guest("Bo")
    room = create_room(guest.pk, "bunny-1")
    join_room(friend.pk, room.code)
    lesson = create_room(guest.pk, "bunny-1", is_class=True)
    if page == "/account/merge":
        log_in()

    assert lesson.code in client.get(page).text
    client.post(page, {"leave": "", "shown": "0-0", "player": guest.pk})

    assert [(each.pk, each.host) for each in Room.objects.all()] == [(room.pk, friend)]
    game.refresh_from_db()
    assert game.player.name == "Guest"


def test_a_script_that_logs_a_guest_out_saw_no_warning_and_deletes_no_class(client, guest):
    lesson = create_room(guest.pk, "bunny-1", is_class=True)
    client.post("/account/logout")
    assert (whoami(client), Room.objects.get()) == (None, lesson)


def test_a_guest_who_has_only_a_class_that_they_left_is_asked_about(guest, account, log_in):
    leave_room_as_member(guest.pk, create_room(guest.pk, "bunny-1", is_class=True).pk)
    assert log_in().url.startswith("/account/merge")
