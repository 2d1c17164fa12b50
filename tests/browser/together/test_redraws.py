"""What a redraw of the room leaves alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.driver import PHONE, middle_of


def test_a_list_keeps_its_scroll_and_its_focus_while_people_arrive(server, arrive):
    host = arrive(PHONE)
    code = host.host_a_race()
    with Crowd(server.url) as crowd:
        crowd.join(code, 12)
        host.sees("13 people are here")
        people = host.page.locator("#people ul")
        focused = people.get_by_role("button").nth(5).element_handle()
        focused.focus()
        people.evaluate("list => { list.scrollTop = 50 }")

        crowd.join(code, 14)
        host.sees("15 people are here")
        assert people.evaluate("list => list.scrollTop") == 50
        assert focused.evaluate("button => button === document.activeElement")


def test_an_open_dialog_keeps_its_text_while_people_arrive(server, arrive):
    host = arrive()
    code = host.host_a_race()
    host.menu("My name and animal").sees("Your animal")
    host.page.keyboard.type("Ada Lo")
    with Crowd(server.url) as crowd:
        crowd.join(code, 2)
        host.sees("3 people are here")
        host.page.keyboard.type("velace\n")
        expect(host.page.locator("#people bdi").first).to_have_text("Ada Lovelace")


def hold(person, name):
    """Press a button with a finger or the mouse, and return a function that lets go."""
    button = person.page.get_by_role("button", name=name)
    button.hover()  # Waits, as a new page is covered against a second tap on the link to it.
    point = middle_of(button)
    if not person.touch:
        person.page.mouse.move(**point)
        person.page.mouse.down()
        return person.page.mouse.up
    devtools = person.context.new_cdp_session(person.page)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    return lambda: devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
    )


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_a_tap_lands_though_arrivals_push_its_button_away(server, arrive, device):
    host = arrive(device)
    code = host.host_a_race()
    with Crowd(server.url) as crowd:
        let_go = hold(host, "you, host")
        crowd.join(code, 3)
        host.sees("4 people are here")
        let_go()
        host.sees("Who are you?")


def test_a_press_that_is_dragged_off_its_button_does_nothing(arrive):
    host = arrive()
    host.host_a_race()
    let_go = hold(host, "you, host")
    host.page.mouse.move(5, 300)
    let_go()
    expect(host.page.locator("dialog[open]")).to_have_count(0)


def test_a_tap_lands_while_rivals_move(server, arrive):
    host = arrive()
    code = host.host_a_race("cruncher-easy")
    with Crowd(server.url) as crowd:
        crowd.join(code, 5)
        host.start("daily")
        let_go = hold(host.at_panel(), "Roll Dice")
        crowd.play()
        expect(host.page.locator(".runner.won")).to_have_count(5)
        let_go()
        host.sees("What do the dice make?")
