"""Rows for matches, levels and teams."""

from playwright.sync_api import expect

from tests.browser.second_taps.rooms import hosting, room_of
from tests.browser.second_taps.table import row


def short_match(host):
    return host.page.locator("#start-match")


def in_a_match(visit):
    host, _code = hosting(visit)
    host.press(short_match(host))
    host.at_panel()
    return host


def lining_up(visit, tab):
    host, _code = hosting(visit)
    host.choose(Teams="2")
    host.menu("Levels and teams")
    host.press(host.in_dialog(tab))
    return host


@row(op="match.start")
def start_a_match(visit):
    host, _code = hosting(visit)
    yield host, short_match(host)
    host.at_panel()


@row(op="match.pause")
def pause_a_match(visit):
    host = in_a_match(visit)
    yield host.menu(), "Pause after this race"
    assert room_of(host)["match"]["paused"]


@row(op="match.end")
def end_a_match(visit):
    host = in_a_match(visit)
    host.menu("End match")
    yield host, host.in_dialog("End match")
    host.sees("Play again")


@row(op="room.levels")
def choose_a_level(visit):
    host = lining_up(visit, "Bunny")
    choice = host.in_dialog("Level 3").last
    yield host, choice
    expect(choice).to_have_attribute("aria-pressed", "true")


@row(op="room.team")
def move_to_a_team(visit):
    host = lining_up(visit, "Teams")
    choice = host.in_dialog("Bluebells").first
    yield host, choice
    expect(choice).to_have_attribute("aria-pressed", "true")


@row(op="room.deal_teams")
def even_the_teams_out(visit):
    host = lining_up(visit, "Teams")
    yield host, "Even them out, by recent results"
    assert {each["team"] for each in room_of(host)["rows"]} == {1, 2}
