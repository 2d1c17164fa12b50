"""One browser, and the players that it holds."""

from copy import deepcopy

import pytest

from accounts.actions import save_player
from accounts.devices.cookies import device_cookie_name
from accounts.devices.sessions import identify
from accounts.models import Player
from accounts.player_data.delete import delete_player
from classes.actions.lessons import create_class
from moderation.actions import ban_player
from moderation.staff import set_moderator
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
from rooms.models import Room
from stats.figures import streak_of
from tests.support.devices import Tablet
from tests.support.player_fixtures import PASSWORD
from tests.support.players import new_player
from tests.support.refusals import refused


@pytest.fixture
def tablet(db, clock):
    return Tablet()


def log_in(tablet, **more):
    return tablet.post("/account/login", {"username": "zoë", "password": PASSWORD} | more)


def test_a_parent_and_a_child_each_play_the_same_daily_and_keep_their_own_streak(
    tablet, play, clock
):
    parent, child = tablet.become(name="Mum"), tablet.become(new=True, name="Kit")
    for players in ([parent], [parent, child]):
        clock.advance(days=1)
        for player_id in players:
            assert tablet.become(switch=player_id) == player_id
            play(Player.objects.get(pk=tablet.id))

    assert [streak_of(each).best for each in (parent, child)] == [2, 1]
    assert (tablet.id, tablet.others) == (child, [parent])


def test_switching_ends_the_last_players_session_and_a_tab_that_expects_them(tablet):
    first, old_cookie = tablet.become(), tablet.cookie
    tablet.become(new=True)
    for cookie in (old_cookie, tablet.cookie):
        with refused("player.unknown"):
            identify(cookie, first)


def test_a_browser_cannot_switch_to_a_player_that_it_does_not_hold(tablet):
    own = tablet.become()
    for stranger in (Tablet().become(), "nonsense", "\0"):
        assert tablet.become(switch=stranger) == "player.not_found"
    assert tablet.id == own


def test_a_ninth_player_is_refused_until_one_is_removed(tablet):
    eight = [tablet.become(new=True) for _ in range(8)]
    assert tablet.become(new=True) == "player.too_many"
    assert (tablet.id, Player.objects.count()) == (eight[-1], 8)
    tablet.post(f"/players/{eight[0]}/remove")
    assert tablet.become(new=True) == tablet.id
    assert tablet.others == eight[1:]


def test_a_switch_whose_answer_is_lost_loses_nobody(tablet):
    first, before = tablet.become(), deepcopy(tablet.cookies)
    second = tablet.become(new=True)
    tablet.cookies = before
    assert (tablet.id, tablet.others) == (second, [first])


def test_a_script_that_keeps_only_the_session_cookie_can_switch_too(tablet):
    first = tablet.become()
    for body in ({"new": True}, {"switch": first}):
        del tablet.cookies[device_cookie_name()]
        tablet.become(**body)
    assert (tablet.id, len(tablet.others)) == (first, 1)


@pytest.mark.parametrize("released", [False, True], ids=["new", "from 0.1.0"])
def test_a_guest_survives_another_site_overwriting_the_session_cookie(db, released):
    tablet = Tablet(new_player() if released else None)
    guest, cookie = tablet.become(), tablet.cookie
    tablet.cookies["sessionid"] = "anothersites0cookie"
    assert (tablet.id, tablet.cookie) == (guest, cookie)


def test_an_account_is_in_the_list_only_if_its_owner_asks(tablet, account):
    child = tablet.become()
    log_in(tablet)
    assert (tablet.id, tablet.others) == (account.pk, [child])
    tablet.become(switch=child)
    assert tablet.become(switch=account.pk) == "player.not_found"

    log_in(tablet, keep="on")
    tablet.become(switch=child)
    assert tablet.become(switch=account.pk) == account.pk


def test_the_device_cookie_alone_never_opens_an_account_that_is_not_kept(tablet, account):
    log_in(tablet)
    del tablet.cookies["sessionid"]
    assert tablet.id is None


def change_password(account):
    account.set_password("another long password")
    save_player(account, ["password"])


ENDINGS = {
    "new password": change_password,
    "deletion": delete_player,
    "made staff": lambda account: set_moderator(account, appointed=True),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_kept_account_leaves_the_list(tablet, account, end):
    log_in(tablet, keep="on")
    tablet.become(new=True)
    end(account)
    assert (tablet.others, tablet.become(switch=account.pk)) == ([], "player.not_found")


def test_staff_are_not_kept_even_if_they_ask(tablet, account):
    set_moderator(account, appointed=True)
    log_in(tablet, keep="on")
    assert tablet.post("/players", {"keep": ""}).status_code == 403
    tablet.become(new=True)
    assert tablet.others == []


def test_a_kept_account_stays_on_the_device_where_it_changes_its_password(tablet, account):
    log_in(tablet, keep="on")
    new = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")
    tablet.post("/account/password", {"old_password": PASSWORD} | new)
    cookie = tablet.cookie
    tablet.become(new=True)
    assert tablet.others == [account.pk]
    with refused("player.unknown"):
        identify(cookie)


def test_a_guest_who_signs_up_is_an_account_and_so_is_no_longer_kept(tablet):
    tablet.become()
    tablet.post("/account/signup", {"username": "sam", "password": PASSWORD})
    tablet.become(new=True)
    assert tablet.others == []


@pytest.mark.parametrize("answer", [None, "leave"])
def test_a_guest_whose_play_is_not_brought_along_is_back_after_logging_out(
    tablet, account, play, answer
):
    guest = tablet.become()
    play(Player.objects.get(pk=guest))
    create_class(guest, "bunny-1")
    assert log_in(tablet).url.startswith("/account/merge")
    if answer:
        tablet.post("/account/merge", {answer: "", "shown": "0-0"})

    assert "is back on this device" in tablet.post("/account/logout", follow=True).text
    assert (tablet.id, Room.objects.get().host_id) == (guest, guest)


@pytest.mark.parametrize("end_login", [change_password, delete_player])
def test_the_guest_is_back_when_the_login_is_ended_from_elsewhere(tablet, account, end_login):
    guest = tablet.become()
    log_in(tablet)
    end_login(account)
    with refused("player.unknown"):
        identify(tablet.cookie)
    assert tablet.id == guest


def test_a_banned_guest_is_not_asked_about_and_does_not_hold_the_device(tablet, account, play):
    guest = Player.objects.get(pk=tablet.become())
    play(guest)
    ban_player(guest, "Rude")
    assert log_in(tablet).url == "/"
    tablet.post("/account/merge", {"bring": ""})
    tablet.post("/account/logout")
    assert (tablet.id, account.games.count()) == (guest.pk, 0)
    assert tablet.become(new=True) == tablet.id != guest.pk


def test_removing_a_guest_says_what_is_lost_and_leaves_no_room_without_a_host(tablet, play):
    guest, friend = tablet.become(name="Kit"), Player.objects.create_guest("Bo")
    game, room = play(Player.objects.get(pk=guest)), create_room(guest, "bunny-1")
    join_room(friend.pk, room.code)
    lesson, other = create_class(guest, "bunny-1"), tablet.become(new=True)

    page = tablet.get(f"/players/{guest}/remove")
    assert (page.context["games"], lesson.code in page.text) == (1, True)
    tablet.post(f"/players/{guest}/remove", {"warned": ""})

    assert (tablet.id, tablet.others) == (other, [])
    assert [(each.pk, each.host) for each in Room.objects.all()] == [(room.pk, friend)]
    game.refresh_from_db()
    assert game.player.name == "Kit"


def test_removing_a_guest_who_has_a_card_loses_nothing(tablet):
    guest, card = tablet.become(), tablet.card()
    lesson = create_class(guest, "bunny-1")
    assert lesson.code not in tablet.get(f"/players/{guest}/remove").text
    tablet.post(f"/players/{guest}/remove", {"warned": ""})
    assert (tablet.id, tablet.become(card=card), Room.objects.get()) == (None, guest, lesson)


def test_after_the_one_who_is_playing_is_removed_nobody_is_until_a_face_is_tapped(tablet):
    first, second = tablet.become(), tablet.become(new=True)
    tablet.post(f"/players/{second}/remove")
    assert (tablet.id, tablet.others) == (None, [first])


def test_a_script_that_logs_a_guest_out_saw_no_warning_and_deletes_no_class(tablet):
    lesson = create_class(tablet.become(), "bunny-1")
    tablet.post("/account/logout")
    assert (tablet.id, Room.objects.get()) == (None, lesson)
