import pytest
from playwright.sync_api import expect

from core.clock import format_duration
from tests.browser import situations
from tests.browser.driver import PHONE
from tests.support.strategy import good_move


def talk(person):
    return person.page.locator(".talk")


@pytest.fixture
def player(arrive):
    player = arrive().open_game("/play/cruncher-hard")
    player.make({"do": "roll"})
    return player


def test_a_crunch_shows_its_arithmetic_beside_its_own_dice_and_greys_its_number(player):
    dice = "Last roll: {}, {} and {}.".format(*player.game["state"]["dice"])
    option = next(option for option in situations.options(player.game) if not option.faces)
    player.make({"do": "crunch", "numbers": option.numbers})
    expect(talk(player)).to_contain_text(f"Crunched {option.how} = {option.numbers[0]}")
    expect(talk(player).get_by_role("img")).to_have_accessible_name(dice)
    expect(player.page.locator(".tile:disabled")).to_have_text([str(option.numbers[0])])


def test_a_slip_says_why_and_keeps_the_dice(player):
    dice, number = player.game["state"]["dice"], situations.impossible_number(player.game)
    player.make({"do": "crunch", "numbers": [number]})
    expect(talk(player)).to_contain_text(f"can't make {number}.")
    expect(talk(player).get_by_role("img")).to_have_count(0)
    assert (player.game["state"]["dice"], player.game["count"]) == (dice, 1)


def test_starters_slips_and_help_speak_only_of_adding_and_taking_away(arrive):
    player = arrive().open_game("/play/cruncher-starter")
    player.make({"do": "roll"})
    player.make({"do": "crunch", "numbers": [situations.impossible_number(player.game)]})
    expect(talk(player)).to_contain_text("with + or −.")
    player.press("How to Play")
    expect(player.page.locator("dialog[open]")).to_contain_text("How to play Starter")
    expect(player.page.locator("dialog[open]")).not_to_contain_text("×")


def test_two_separate_results_get_the_one_move_rule_and_a_word_about_combo(player):
    player.make({"do": "crunch", "numbers": situations.results(player.game)[-2:]})
    expect(talk(player)).to_contain_text("One move a roll")
    expect(talk(player)).to_contain_text("Combo")


def test_what_a_bad_pass_missed_stays_readable_while_the_next_dice_are_played(player):
    missed = situations.options(player.game)
    player.make({"do": "pass"})
    expect(talk(player)).to_contain_text("Bad pass: +1 roll")
    player.make(good_move(player.game))
    expect(player.page.locator(".missed li:visible")).to_have_count(len(missed))
    expect(player.page.locator(".missed")).to_contain_text(missed[0].how)


def test_the_timer_is_offered_only_before_the_first_roll_and_stops_at_the_end(arrive, player):
    expect(player.page.get_by_role("button", name="Timer!")).to_be_hidden()
    expect(player.page.get_by_role("timer")).to_be_hidden()

    timed = arrive().open_game("/play/cruncher-easy")
    timed.press("Timer!")
    timed.make({"do": "roll"})
    expect(timed.page.get_by_role("timer")).not_to_have_text("0:00")
    timed.quit()
    timed.sees(format_duration(timed.game["elapsed_ms"]))
    expect(timed.page.get_by_role("timer")).to_have_count(0)


def test_the_title_leads_to_the_other_levels(player):
    player.press("Change level")
    player.follow("Starter")
    player.until(lambda: player.game["mode"] == "cruncher-starter")


def test_quitting_can_be_thought_better_of(player):
    player.press("I Quit")
    player.press("Cancel")
    player.make(good_move(player.game))
    assert player.game["status"] == "playing"


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("12", [12]),
        ("1 2", [1, 2]),
        ("45", [4, 5]),
        ("23,0", [0, 23]),
        ("24", [2, 4]),
        ("07", [0, 7]),
    ],
)
def test_typed_digits_choose_numbers(player, keys, chosen):
    player.page.keyboard.type(keys)
    expect(player.page.locator(".tiles [aria-pressed=true]")).to_have_text(list(map(str, chosen)))


def test_each_roll_and_outcome_is_announced_once(player):
    player.page.evaluate("""() => {
        window.said = [];
        const region = document.getElementById("announcer");
        const observer = new MutationObserver(() => said.push(region.lastChild.textContent));
        observer.observe(region, { childList: true });
    }""")
    player.make(good_move(player.game))
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    player.until(lambda: player.received[-1].get("id") == player.sent[-1]["id"])
    [said] = [words for words in player.page.evaluate("said") if words != "Sending…"]
    assert said.startswith("Crunched")
    assert said.endswith("Dice: {}, {} and {}.".format(*player.game["state"]["dice"]))


def test_motion_gives_way_to_the_preference_for_less(arrive):
    count = """() => {
        window.animations = 0;
        Element.prototype.animate = () => { animations += 1 };
    }"""
    seen = {}
    for preference in ("no-preference", "reduce"):
        player = arrive(PHONE, reduced_motion=preference).open_game("/play/cruncher-easy")
        player.page.evaluate(count)
        player.make({"do": "roll"})
        seen[preference] = player.page.evaluate("animations")
    assert seen == {"no-preference": 2, "reduce": 0}


def test_the_keys_work_straight_after_the_help_is_closed(player):
    player.press("How to Play")
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".board")).to_be_focused()
    player.make(good_move(player.game), keyboard=True)
