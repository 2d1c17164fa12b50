"""The admin reports success only for what it has done."""

import pytest
from django.contrib import messages
from django.contrib.admin.models import LogEntry

from accounts.models import Player
from games.actions.starts import start_fresh
from moderation.actions import ban_player, close_report, impose_name, make_report, replace_name
from moderation.models import ReportStatus
from rooms.actions.rooms import create_room
from tests.moderation.staff import Browser, admin_path, new_account
from tests.support.refusals import dump_tables, refused


def refusal_of(browser, send):
    """Require a request to change nothing and claim no success, and return what it says."""
    browser.cookies.pop("messages", None)
    before = stored()
    [message] = messages.get_messages(send().wsgi_request)
    assert (message.level, stored()) == (messages.WARNING, before)
    return message.message


def stored():
    return dump_tables() | {"sessions.Session": None, "log": LogEntry.objects.count()}


@pytest.mark.parametrize(
    "name",
    [
        "player rename", "player unlock_name", "player ban", "player unban", "player delete",
        "player appoint_moderator", "player dismiss_moderator", "game void_games", "game restore",
        "report uphold", "report ban", "report resolve", "report dismiss", "room close",
        "seat remove",
    ],
)  # fmt: skip
def test_an_action_done_again_from_an_old_page_says_that_it_did_nothing(head, sam, name):
    kind, action = name.split()
    ada = new_account("Ada")
    make_report(sam, ada, None)
    room = create_room(ada.pk, "bunny-1")
    subject = {
        "player": ada,
        "game": start_fresh(ada.pk, "bunny-1"),
        "report": ada.reports.get(),
        "room": room,
        "seat": room.seats.get(),
    }[kind]
    head.act(action, subject, name="Polite")

    assert "nothing was done" in refusal_of(head, lambda: head.act(action, subject, name="Polite"))


@pytest.mark.parametrize("action", ["ban", "delete", "dismiss_moderator"])
def test_an_administrator_is_not_offered_a_way_to_lock_themselves_out(head, action):
    assert (
        f'type="hidden" name="action" value="{action}"'
        not in head.get(admin_path(head.player)).text
    )
    assert "lock yourself out" in refusal_of(head, lambda: head.act(action, head.player, reason=""))


def test_ending_another_administrators_rights_ends_them(head):
    other = Browser(Player.objects.create_superuser("other", None))
    head.act("dismiss_moderator", other.player)
    assert other.get("/admin/").status_code == 302
    assert Player.objects.get(is_superuser=True) == head.player


@pytest.mark.parametrize("action", ["uphold", "ban", "resolve"])
def test_a_dismissed_report_is_not_acted_on(mo, sam, kim, action):
    make_report(kim, sam, None)
    mo.act("dismiss", report := sam.reports.get())
    assert "closed already" in refusal_of(mo, lambda: mo.act(action, report))


def test_of_two_moderators_who_close_a_report_at_once_the_second_is_refused(sam, kim):
    make_report(kim, sam, None)
    first, second = sam.reports.get(), sam.reports.get()
    close_report(first, ReportStatus.DISMISSED)
    with refused("report.invalid"):
        close_report(second, ReportStatus.RESOLVED)


def test_a_name_that_a_moderator_has_chosen_since_the_report_stays(sam, kim):
    make_report(kim, sam, None)
    impose_name(sam, "Polite")
    assert not replace_name(sam.reports.get())
    assert Player.objects.get(pk=sam.pk).name == "Polite"


def test_saving_a_page_unchanged_says_so(mo, sam):
    assert "Nothing was changed" in refusal_of(mo, lambda: mo.edit(sam, name="Sam"))


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"ban_reason": "Rude"}, "A reason alone bans nobody"),
        ({"banned_until_0": "2020-01-01", "banned_until_1": "12:00"}, "That time has passed"),
    ],
)
def test_a_ban_that_would_ban_nobody_is_not_saved(mo, sam, fields, complaint):
    assert complaint in mo.edit(sam, name="Sam", **fields).text


def test_a_banned_moderator_is_told_why_the_admin_is_shut(mo):
    ban_player(mo.player, "Rude")
    assert "You have been banned" in mo.get("/admin/", follow=True).text
