"""Rows for the room page and the big screen."""

from playwright.sync_api import expect

from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row


def hosting(visit, company=True):
    """Return a host in their lobby. Bo has a seat there, and is away."""
    host, code = visit.call(props.lobby, company)
    person = visit.arrive(host).goto(f"/r/{code}")
    expect(person.page.locator("#room-code")).to_have_text(code)
    return person, code


def racing(visit):
    host, _code = hosting(visit)
    host.start()
    host.at_panel()
    return host


def about_bo(host, *steps):
    host.menu("All members", "Bo (away)", *steps)


def room_of(person):
    return [message["room"] for message in person.received if "room" in message][-1]


@row(op="room.start")
def start_a_race(visit):
    host, _code = hosting(visit)
    yield host, host.page.locator("#start-race")
    host.at_panel()


@row(op="room.start")
def start_a_race_from_the_big_screen(visit):
    host, code = hosting(visit)
    screen = visit.arrive(window_of=host).goto(f"/r/{code}/screen")
    yield screen, "Start a race"
    host.at_panel()


@row(op="room.extend")
def add_time(visit):
    host = racing(visit)
    ends_at = room_of(host)["ends_at"]
    yield host.menu(), "Add 2 minutes"
    assert room_of(host)["ends_at"] == ends_at + 120_000


@row(op="room.end")
def end_a_race(visit):
    host = racing(visit)
    host.menu("End race")
    yield host, host.in_dialog("End race")
    host.sees("Race again")


@row(op="game.start")
def practise_while_waiting(visit):
    host, code = hosting(visit, company=False)
    visit.arrive().goto(f"/r/{code}").sees("2 people are here")
    host.start()
    host.at_panel().make({"do": "roll"})
    host.quit()
    yield host, "Practise while you wait"
    host.sees("Roll Dice")


@row(op="room.join")
def just_watch(visit):
    host, _code = hosting(visit)
    yield host.menu(), "Just watch"
    host.sees("watching")


@row(op="room.react")
def react(visit):
    host, code = hosting(visit, company=False)
    visit.arrive().goto(f"/r/{code}")
    host.press(host.page.get_by_text("Say something"))
    yield host, host.page.locator("#reactions button").first
    host.until(lambda: any(message.get("push") == "reactions" for message in host.received))


@row(op="room.leave")
def leave_a_room(visit):
    host, _code = hosting(visit)
    host.menu("Leave the room")
    yield host, host.in_dialog("Leave")
    expect(host.page).to_have_url(f"{host.url}/")


@row(op="room.set")
def name_a_room(visit):
    host, _code = hosting(visit)
    host.menu("Settings")
    host.press("Name this room")
    host.page.get_by_role("textbox").fill("Den")
    yield host, "Save"
    expect(host.page.locator("#room-heading")).to_contain_text("Den")


@row(op="room.new_code")
def change_the_code(visit):
    host, code = hosting(visit)
    host.menu("Settings")
    host.press("Change the code")
    yield host, "Change it"
    expect(host.page.locator("#room-code")).not_to_have_text(code)


@row(op="room.close")
def close_a_room(visit):
    host, _code = hosting(visit)
    host.menu("Settings")
    host.press("Close the room")
    yield host, "Close it"
    expect(host.page).to_have_url(f"{host.url}/")


@row(op="room.members")
def list_all_members(visit):
    host = racing(visit)
    host.menu("All members", "Done")  # So that its script has loaded.
    yield host.menu(), "All members"
    expect(host.page.locator("dialog[open]")).to_have_count(1)


@row(op="room.rename")
def rename_a_member(visit):
    host, _code = hosting(visit)
    about_bo(host, "Rename")
    host.page.get_by_role("textbox").fill("Bob")
    yield host, "Save"
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    assert len(room_of(host)["renamed"]) == 1


@row(op="room.hand_over")
def make_another_the_host(visit):
    host, _code = hosting(visit)
    about_bo(host, "Make host")
    yield host, host.in_dialog("Make host")
    assert room_of(host)["host"] != host.id


@row(op="room.kick")
def remove_a_member(visit):
    host, _code = hosting(visit)
    about_bo(host, "Remove")
    yield host, host.in_dialog("Remove")
    host.menu("All members")
    host.sees("Let Bo back in")


@row(op="room.readmit")
def let_a_member_back_in(visit):
    host, _code = hosting(visit)
    about_bo(host, "Remove", "Remove")
    host.menu("All members")
    yield host, "Let Bo back in"
    is_told(host, "Bo can come back in.")
