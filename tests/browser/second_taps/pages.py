"""Rows for home, the leaderboards, a game's result, and the dialogs that send over HTTP."""

from playwright.sync_api import expect

from moderation.models import Report
from rooms.models import Room
from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row

DIALOG = "core/dialogs.js"


def hosts_the_one_new_room(visit, person, button):
    before = visit.call(props.count, Room, {})
    yield person, button
    expect(person.page.locator("#room-code")).to_be_visible()
    assert visit.call(props.count, Room, {}) == before + 1
    assert visit.call(props.count, Room, {"host": person.id}) == 1


@row("rooms", form="pages/home/race_friends.html")
def race_friends(visit):
    yield from hosts_the_one_new_room(visit, visit.arrive().goto("/"), "Race friends")


@row("rooms", form="pages/home/more.html")
def start_a_class_room(visit):
    yield from hosts_the_one_new_room(visit, visit.arrive().goto("/"), "Start a class room")


@row("rooms", form="games/panel/next_steps.js")
def race_friends_from_a_result(visit):
    person = visit.arrive(visit.call(props.winner)).goto("/play/cruncher-combo")
    expect(person.page.locator(".result")).to_contain_text("Day streak1")
    person.press("More")
    yield from hosts_the_one_new_room(visit, person, "Race friends")


@row("join", form="rooms/parts/code_form.html")
def join_by_code(visit):
    room, person = visit.call(props.room), visit.arrive().goto("/")
    person.page.get_by_label("Room code").fill(room.code)
    yield person, "Join"
    expect(person.page.locator("#room-code")).to_have_text(room.code)
    assert visit.call(props.count, Room, {"pk": room.pk, "seats__role__isnull": False}) == 2


@row("boards/<mode:mode>", form="stats/leaderboards.html")
def show_a_days_leaderboard(visit):
    person = visit.arrive().goto("/boards/bunny-1")
    day = person.page.get_by_label("Day", exact=True)
    day.fill(first_day := day.get_attribute("min"))
    yield person, "Show day"
    # Not `wait_for_url`, which fails if it hears that the first tap's navigation was dropped.
    expect(person.page).to_have_url(f"{person.url}/boards/bunny-1?day={first_day}")
    expect(day).to_have_attribute("value", first_day)


@row("api/reports", form=DIALOG)
def send_a_report(visit):
    winner, person = visit.call(props.winner), visit.arrive().goto("/boards/cruncher-combo")
    person.press(person.page.locator(f"[data-player='{winner.pk}']"))
    yield person.go_through("Report"), "Send"
    is_told(person, "A moderator will look at it")
    expect(person.page.locator("dialog[open]")).to_have_count(0)
    assert visit.call(props.count, Report, {"player": winner}) == 1


@row("api/session", form=DIALOG)
def change_name(visit):
    person = visit.arrive()
    person.host_a_race()
    person.menu("My name and animal")
    person.page.get_by_role("textbox", name="Your name").fill("Twice")
    yield person, "Save"
    expect(person.page.locator("#people bdi")).to_have_text(["Twice"])
    expect(person.page.locator("dialog[open]")).to_have_count(0)
