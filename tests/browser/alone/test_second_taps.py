"""Two taps are the same as one, a slow answer shows, and a failed one leaves a way on."""

import pytest
from playwright.sync_api import expect

from tests.browser import situations
from tests.browser.alone.held_line import HeldLine
from tests.browser.driver import PHONE, middle_of

#: Longer than a double tap, and than the wait before an answer is called slow.
A_WHILE_MS = 600


@pytest.fixture
def line(arrive):
    return HeldLine(arrive(PHONE))


def tap_twice(person, target, between=lambda: None):
    """Tap one place, whatever has come to be there by the second time."""
    if isinstance(target, str):
        target = person.page.get_by_role("button", name=target, exact=True)
    target.hover()  # Waits until no earlier tap has it covered.
    place = middle_of(target)
    person.page.touchscreen.tap(**place)
    between()
    person.page.touchscreen.tap(**place)


def moves(line):
    return [request["move"]["do"] for request in line.requests("move")]


def answered(person, seq):
    person.until(lambda: person.game["seq"] == seq)
    expect(person.page.locator("[aria-busy]")).to_have_count(0)


def test_a_double_tap_on_any_of_crunchers_controls_is_one_tap(line):
    player = line.open("/play/cruncher-hard")
    talk, timer = player.page.locator(".talk"), player.page.get_by_role("button", name="Timer!")
    tap_twice(player, timer, lambda: expect(timer).to_have_attribute("aria-pressed", "true"))
    tap_twice(player, "Roll Dice", lambda: answered(player, 1))
    assert player.game["timed"]

    line.let_pass(A_WHILE_MS)
    number = situations.impossible_number(player.game)
    tap_twice(player, player.tile(number))
    expect(player.tile(number)).to_have_attribute("aria-pressed", "true")
    tap_twice(player, "Crunch!", lambda: (answered(player, 2), line.let_pass(A_WHILE_MS)))
    expect(talk).to_contain_text(f"can't make {number}.")

    player.press("I Quit")
    tap_twice(player, "Cancel", lambda: expect(player.page.locator("dialog[open]")).to_be_hidden())
    expect(player.page.locator(".tile.chosen:visible")).to_have_count(0)
    assert moves(line) == ["roll", "crunch"]


def test_a_double_tap_on_any_of_bunnys_controls_is_one_tap_but_a_digit_may_be_typed_twice(line):
    player = line.open("/play/bunny-1")
    talk = player.page.locator(".talk")
    tap_twice(player, player.page.locator("[data-die='20']"), lambda: answered(player, 1))
    tap_twice(player, player.page.locator(".keypad").get_by_text("9"))
    expect(player.page.locator("#total")).to_have_value("99")
    tap_twice(player, "Hop!", lambda: (answered(player, 2), line.let_pass(A_WHILE_MS)))
    expect(talk).to_contain_text("Not quite")
    assert moves(line) == ["pick", "sum"]

    player.play(until=lambda game: not game["state"]["rolled"], keyboard=True)
    while not player.game["state"]["sums"]:
        player.make({"do": "pick", "die": 20}, keyboard=True)
        player.play(until=lambda game: not game["state"]["rolled"], keyboard=True)
    player.page.get_by_role("button", name="Next round").tap(trial=True)
    tap_twice(player, "Next round")
    expect(talk).to_contain_text("in 4 hops. Pick a die.")


def test_on_a_slow_link_a_tap_shows_that_it_is_on_its_way_and_is_sent_once(line):
    player = line.open("/practice/cruncher-easy")
    sending, announcer = (
        player.page.locator(".waiting-for-answer"),
        player.page.locator("#announcer"),
    )
    player.make({"do": "roll"})
    line.let_pass(A_WHILE_MS)
    expect(announcer).not_to_contain_text("Sending")

    player.press("Hint")
    line.is_holding = True
    player.press("Give me a hint")
    player.until(lambda: line.requests("game.hint"))
    line.let_pass(A_WHILE_MS)
    expect(sending).to_be_visible()
    player.press("Hint")
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    line.release()
    expect(sending).to_be_hidden()

    line.is_holding = True
    tap_twice(player, "Pass!", lambda: line.let_pass(A_WHILE_MS))
    expect(sending).to_be_visible()
    expect(announcer).to_contain_text("Sending")
    player.point({"do": "quit"})
    line.release()
    answered(player, 3)
    assert moves(line) == ["roll", "pass", "quit"]
    assert len(line.requests("game.hint")) == 1


def test_a_move_that_meets_a_bug_is_not_sent_again_and_the_player_can_go_on(line):
    player = line.open("/practice/cruncher-easy")
    line.broken = {"move"}
    fetched = len(line.requests("game.get"))
    player.press("Roll Dice")
    player.sees("Something went wrong")
    player.sees("Reload")
    line.let_pass(3000)
    assert moves(line) == ["roll"]
    assert len(line.requests("game.get")) > fetched

    line.broken = set()
    player.make({"do": "roll"})
    player.sees("What do the dice make?")
