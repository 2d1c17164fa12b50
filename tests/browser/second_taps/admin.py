"""Rows for the admin."""

from playwright.sync_api import expect

from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row
from tests.moderation.staff import admin_path

ASK, BUTTON = "admin/moderation/ask.html", "admin/moderation/button.html"

#: Each action's subject, its button, and the form that sends it.
ACTIONS = {
    "player rename": (props.guest, "Rename, and lock the name", ASK),
    "player unlock_name": (props.renamed, "Unlock the name", ASK),
    "player ban": (props.guest, "Ban", ASK),
    "player unban": (props.banned, "Unban", ASK),
    "player delete": (props.guest, "Delete for good", ASK),
    "player appoint_moderator": (props.account, "Make a moderator", ASK),
    "player dismiss_moderator": (props.moderator, "End their rights in the admin", ASK),
    "player issue_reset_link": (props.account, "Make a password reset link", ASK),
    "game void_games": (props.game, "Void", ASK),
    "game restore": (props.void_game, "Clear or restore", ASK),
    "report uphold": (props.report, "Uphold the report", BUTTON),
    "report ban": (props.report, "Ban the player", ASK),
    "report resolve": (props.report, "Mark as resolved", BUTTON),
    "report dismiss": (props.report, "Dismiss", BUTTON),
    "room close": (props.room, "Close for good", ASK),
    "seat remove": (props.seat, "Remove from the room", ASK),
    "blockedword delete": (props.blocked_word, "Unblock", ASK),
    "allowedname delete": (props.allowed_name, "Stop allowing", ASK),
}


def open_admin(visit, path):
    head = visit.call(props.administrator)
    return head, visit.arrive(head).goto(path)


def is_done_once(visit, head, person, subject, words):
    expect(person.page.locator(".messagelist .success", has_text=words)).to_have_count(1)
    expect(person.page.locator(".messagelist :is(.warning, .error)")).to_have_count(0)
    assert visit.call(props.logged_for, subject, head) == 1


def add_action(action, make_subject, button, form):
    @row("admin/", form=form, action=action, name=action.replace(" ", "_"))
    def act(visit):
        subject = visit.call(make_subject)
        head, person = open_admin(visit, admin_path(subject))
        if form == ASK:
            person.press(button)
            person.page.locator(".ask [name=reason]").fill("Asked twice")
            person.page.wait_for_load_state()
        yield person, button
        is_done_once(visit, head, person, subject, button)


for action, details in ACTIONS.items():
    add_action(action, *details)


@row("admin/", action="group delete_selected")
def delete_a_group(visit):
    group = visit.call(props.group)
    head, person = open_admin(visit, admin_path(group, "changelist"))
    person.page.locator(f".action-select[value='{group.pk}']").check()
    person.page.locator("[name=action]").select_option("delete_selected")
    person.press(person.page.locator("[name=index]"))
    person.page.locator(".delete-confirmation").wait_for()
    yield person, person.page.locator("#content [type=submit]")
    is_done_once(visit, head, person, group, "deleted")


@row("admin/")
def save_a_change(visit):
    player = visit.call(props.guest)
    head, person = open_admin(visit, admin_path(player))
    person.page.locator("#id_name").fill("Polite")
    yield person, "Save"
    is_done_once(visit, head, person, player, "was changed")


@row("admin/")
def add_a_blocked_word(visit):
    _head, person = open_admin(visit, "/admin/accounts/blockedword/add/")
    person.page.locator("#id_word").fill("parsnip")
    yield person, "Save"
    is_told(person, "was added")


@row("admin/", form="admin/moderation/index.html")
def find_a_player(visit):
    head, person = open_admin(visit, "/admin/")
    person.page.get_by_label("Find a player by name").fill(head.username)
    yield person, "Find"
    expect(person.page.locator("#result_list tbody tr")).to_have_count(1)


@row("admin/logout/")
def log_out_of_the_admin(visit):
    _head, person = open_admin(visit, "/admin/")
    yield person, "Log out"
    expect(person.page.get_by_role("link", name="Log in")).to_be_visible()
