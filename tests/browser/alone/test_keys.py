"""The keyboard, wherever the focus is and whatever the layout."""

from playwright.sync_api import expect

from tests.browser import situations


def press_as(person, key, code):
    """Press the key in the place `code`, on a layout where it types `key`."""
    session = person.context.new_cdp_session(person.page)
    text = {"text": key} if len(key) == 1 else {}
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code} | text)
    session.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": key, "code": code})


def moves(person):
    return [message["move"] for message in person.sent if "move" in message]


def rolled(arrive):
    player = arrive().open_game("/play/cruncher-hard")
    player.make({"do": "roll"})
    expect(player.page.get_by_role("button", name="Pass!")).to_be_enabled()
    return player


def test_enter_does_what_the_focused_control_does_until_a_number_is_typed(arrive):
    player = rolled(arrive)
    passing = player.page.get_by_role("button", name="Pass!")
    player.press(player.tile(3))
    player.tile(4).press("Enter")
    expect(player.page.locator(".tiles .chosen")).to_have_text(["3", "4"])
    player.page.keyboard.press("Tab")
    passing.press("Enter")
    player.until(lambda: player.game["seq"] == 2)
    assert moves(player)[-1] == {"do": "pass"}

    expect(passing).to_be_enabled()
    crunch = {"do": "crunch", "numbers": situations.results(player.game)[:1]}
    player.make(crunch, keyboard=True)
    assert moves(player)[-1] == crunch


def test_shortcuts_work_from_a_header_control_on_a_russian_layout_but_not_in_a_dialog(arrive):
    player = rolled(arrive)
    player.press("I Quit")
    player.page.keyboard.type("p5")
    player.press("Cancel")
    expect(player.page.locator(".tiles .chosen")).to_have_count(0)
    assert len(moves(player)) == 1

    player.press("Sounds")
    press_as(player, "з", "KeyP")
    player.until(lambda: player.game["seq"] == 2)
    assert moves(player)[-1] == {"do": "pass"}


def test_an_azerty_top_row_and_an_unlocked_numeric_pad_pick_a_die_and_type_a_total(arrive):
    player = arrive().open_game("/play/bunny-1")
    player.press("Sounds")
    press_as(player, "é", "Digit2")
    player.sees("You rolled")
    assert moves(player) == [{"do": "pick", "die": 12}]
    press_as(player, "&", "Digit1")
    press_as(player, "Home", "Numpad7")
    expect(player.page.locator("#total")).to_have_value("17")
