"""Acting on players, and the limits of a moderator's power."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.utils import timezone

from accounts.models import FOREVER, BlockedWord, Player
from classes.actions.lessons import create_class
from games.actions.starts import start_fresh
from moderation.actions import make_report
from rooms.actions.rooms import create_room
from tests.moderation.staff import Browser, admin_path, log_of, new_account, new_moderator
from tests.support.refusals import dump_tables


def stored(player):
    return Player.objects.get(pk=player.pk)


def test_search_finds_a_player_by_part_of_their_name(mo, sam, kim):
    page = mo.get(admin_path(sam, "changelist"), {"q": "sa"}).text
    assert (admin_path(sam) in page, admin_path(kim) in page) == (True, False)


@pytest.mark.parametrize("action", ["rename", "unlock_name", "ban", "unban", "delete"])
def test_an_action_asks_why_and_is_logged_for_each_of_a_selection(mo, sam, kim, action):
    Player.objects.filter(is_staff=False).update(
        name_locked=True, banned_until=FOREVER if action == "unban" else None
    )
    before = dump_tables()
    assert "Why?" in mo.act(action, sam, kim, reason="").text
    assert dump_tables() == before

    mo.act(action, sam, kim, reason="Asked by a parent")
    for player in (sam, kim):
        [(who, what)] = log_of(player)
        kept = "Delete for good" if action == "delete" else "Asked by a parent"
        assert (who, what.rpartition(": ")[2]) == ("Mo", kept)


@pytest.mark.parametrize("by_form", [False, True], ids=["action", "form"])
def test_an_imposed_name_stays_until_it_is_unlocked(mo, sam, by_form):
    browser = Browser(sam)
    if by_form:
        mo.edit(sam, name="Polite", name_locked="on")
    else:
        mo.act("rename", sam, name="Polite")

    assert browser.send("/api/session", name="Rude").json()["error"] == "name.locked"
    browser.post("/account/", {"name": "Rude"})
    assert stored(sam).name == "Polite"
    assert "Rude" in log_of(sam)[0][1]

    mo.act("unlock_name", sam)
    assert browser.send("/api/session", name="Sam").json()["player"]["name"] == "Sam"


@pytest.mark.parametrize("by_form", [False, True], ids=["action", "form"])
def test_a_ban_gives_its_reason_and_runs_out(mo, sam, clock, by_form):
    browser = Browser(sam)
    if by_form:
        end = {"banned_until_0": "2027-06-03", "banned_until_1": "12:00"}
        mo.edit(sam, name="Sam", ban_reason="Rude", **end)
    else:
        mo.act("ban", sam, days=2)

    clock.advance(days=2, seconds=-1)
    message = browser.send("/api/session").json()["message"]
    assert "3 Jun" in message
    assert "Rude" in message
    clock.advance(1)
    assert browser.send("/api/session").status_code == 200


def test_a_ban_with_no_end_lasts_until_it_is_lifted(mo, sam, clock):
    mo.act("ban", sam)
    clock.advance(days=300)
    assert Browser(sam).send("/api/session").json()["error"] == "player.banned"
    mo.act("unban", sam)
    assert Browser(sam).send("/api/session").status_code == 200


def test_a_ban_until_the_end_of_the_calendar_is_a_ban_with_no_end(mo, sam, settings):
    settings.TIME_ZONE = "America/New_York"
    mo.edit(sam, name="Sam", banned_until_0="9999-12-31", banned_until_1="23:59")
    assert stored(sam).banned_until == FOREVER


def test_deleting_a_player_logs_them_out_and_leaves_their_name_nowhere(mo, kim):
    player = new_account("Zebedee")
    browser = Browser(player)
    make_report(kim, player, None)
    mo.act("dismiss", player.reports.get())
    mo.act("void_games", start_fresh(player.pk, "bunny-1"))
    mo.act("remove", create_room(player.pk, "bunny-1").seats.get())
    mo.act("ban", player, reason="Zebedee was rude")
    mo.act("delete", player, reason="Zebedee's mother asked")

    assert browser.whoami() is None
    assert "zebedee" not in str([dump_tables(), list(LogEntry.objects.values())]).lower()


def test_deleting_a_teacher_warns_her_and_a_moderator_that_her_class_goes_too(mo):
    teacher = new_account("Teacher")
    warning = f"The class “{create_class(teacher.pk, 'bunny-1').code}” will be deleted"
    assert warning in Browser(teacher).get("/account/delete").text
    assert warning in mo.act("delete", teacher, reason="").text
    assert warning not in mo.act("ban", teacher, reason="").text


def test_a_word_blocked_in_the_admin_is_refused_until_it_is_deleted(mo):
    mo.post(admin_path(BlockedWord(), "add"), {"word": "Turnip"})
    assert Browser().send("/api/session", name="TURN1P").json()["error"] == "name.blocked"
    word = BlockedWord.objects.get(word="turnip")
    mo.act("delete", word, reason="A vegetable")
    assert ("Mo", "Unblock: A vegetable") in log_of(word)
    assert Browser().send("/api/session", name="TURN1P").status_code == 200


def test_a_moderator_cannot_slip_rights_or_credentials_into_the_form(mo):
    ada = new_account("Ada")
    extras = {"is_staff": "on", "is_superuser": "on", "groups": Group.objects.get().pk}
    mo.edit(ada, name="Eve", username="eve", email="eve@example.org", password="x", **extras)

    now = stored(ada)
    assert (now.name, now.is_staff, now.is_superuser, now.groups.count()) == ("Eve", 0, 0, 0)
    assert (now.username, now.email, now.password) == ("ada", "", ada.password)
    assert ada.password not in mo.get(admin_path(ada)).text
    assert mo.edit(Group.objects.get(), name="Moderators").status_code == 403
    assert mo.get(admin_path(ada, "add")).status_code == 403


@pytest.mark.parametrize("whom", ["administrator", "colleague", "self"])
def test_a_moderator_cannot_act_on_staff_by_any_way(mo, head, sam, whom):
    staff = {"administrator": head.player, "colleague": new_moderator("Jo"), "self": mo.player}[
        whom
    ]
    make_report(sam, staff, None)
    game, room = start_fresh(staff.pk, "bunny-1"), create_room(staff.pk, "bunny-1")
    ways = {
        staff: ["rename", "ban", "delete", "issue_reset_link", "dismiss_moderator"],
        staff.reports.get(): ["uphold", "ban", "dismiss"],
        game: ["void_games"],
        room: ["close"],
        room.seats.get(): ["remove"],
    }
    before = dump_tables()
    for obj, actions in ways.items():
        for action in actions:
            mo.act(action, obj)
        assert mo.edit(obj, name="Eve", void="on").status_code == 403
    assert dump_tables() == before


@pytest.mark.parametrize("action", ["ban", "dismiss_moderator", "delete"])
def test_an_administrator_can_shut_a_moderator_out_but_not_themselves(mo, head, action):
    head.act(action, mo.player, head.player)
    assert (mo.get("/admin/").status_code, head.get("/admin/").status_code) == (302, 200)


def test_a_form_opened_before_a_ban_does_not_lift_it(mo):
    sam = Player.objects.create_guest("Sam")
    page = mo.get(admin_path(sam)).text
    shown = dict(re.findall(r'name="(initial-\w+)"(?: value="([^"]*)")?', page))
    mo.act("ban", sam)

    assert mo.edit(sam, name="Polite", **shown).status_code == 302

    sam.refresh_from_db()
    assert (sam.name, sam.is_banned(timezone.now())) == ("Polite", True)
