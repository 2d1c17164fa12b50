"""Rows for the games' boards."""

from playwright.sync_api import expect

from tests.browser import situations
from tests.browser.second_taps.table import row


def rolled(visit):
    person = visit.arrive().open_game("/practice/cruncher-hard")
    person.make({"do": "roll"})
    return person


def picked(visit):
    person = visit.arrive().open_game("/play/bunny-1")
    person.make({"do": "pick", "die": 4})
    board = person.game["state"]
    return person, board["total"] + board["rolled"]["value"]


@row(op="game.start")
def turn_on_the_timer(visit):
    person = visit.arrive().open_game("/play/cruncher-hard")
    yield person, "Timer!"
    timer = person.page.get_by_role("button", name="Timer!")
    expect(timer).to_have_attribute("aria-pressed", "true")


@row(op="move")
def roll(visit):
    person = visit.arrive().open_game("/play/cruncher-hard")
    yield person, "Roll Dice"
    person.sees("What do the dice make?")


@row(op="move")
def crunch_a_wrong_number(visit):
    person = visit.arrive().open_game("/play/cruncher-hard")
    person.make({"do": "roll"})
    person.press(person.tile(number := situations.impossible_number(person.game)))
    yield person, "Crunch!"
    person.sees(f"can't make {number}.")


@row(op="move")
def pass_a_roll(visit):
    person = rolled(visit)
    yield person, "Pass!"
    assert person.game["seq"] == 2


@row(op="game.hint")
def take_a_hint(visit):
    person = rolled(visit)
    person.press("Hint")
    yield person, person.in_dialog("Give me a hint")
    assert person.game["hinted"]


@row(op="move")
def quit_a_game(visit):
    person = rolled(visit)
    person.press("I Quit")
    yield person, person.in_dialog("Yes, I quit")
    expect(person.page.locator(".result")).to_be_visible()


@row(op="move")
def pick_a_die(visit):
    person = visit.arrive().open_game("/play/bunny-1")
    yield person, person.page.locator("button[data-die='20']")
    expect(person.page.locator("#total")).to_have_value("")


@row(op="move", form="games/bunny/sum.js")
def hop(visit):
    person, total = picked(visit)
    person.page.keyboard.type(str(total))
    yield person, "Hop!"
    assert person.game["state"]["total"] == total


@row(op="move")
def hop_to_a_wrong_total(visit):
    person, total = picked(visit)
    person.page.keyboard.type(str(total + 1))
    yield person, "Hop!"
    person.sees("Not quite")
