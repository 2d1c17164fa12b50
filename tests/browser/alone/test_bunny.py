import pytest
from playwright.sync_api import expect

from tests.browser import situations
from tests.browser.driver import PHONE
from tests.browser.situations import came_to, hop, hop_until


def figures(scope):
    """Read them all at once, since the page may redraw them between two looks."""
    pairs = "(all) => all.map((one) => [...one.children].map((part) => part.textContent))"
    return dict(scope.locator(".figures > div").evaluate_all(pairs))


def answer(person, typed):
    person.page.locator("#total").fill(typed)
    person.page.keyboard.press("Enter")


@pytest.fixture
def player(arrive):
    return arrive().open_game("/play/bunny-1")


@pytest.mark.parametrize("typed", [" 17 ", "017", "１７", "١٧", "१७"])
def test_a_total_may_be_typed_untidily_or_in_any_script(player, typed):
    player.make({"do": "pick", "die": 2})
    answer(player, typed)
    player.until(lambda: player.game["seq"] == 2)
    assert [m["move"] for m in player.sent if "move" in m][-1] == {"do": "sum", "total": 17}


@pytest.mark.parametrize("typed", ["abc", "1.5", "-3"])
def test_what_is_no_number_gets_a_hint_and_is_no_slip(player, typed):
    player.make({"do": "pick", "die": 2})
    answer(player, typed)
    player.sees("Type the total as a number")
    assert len([m for m in player.sent if "move" in m]) == 1


def test_a_wrong_total_is_asked_again_and_a_right_one_raises_a_pillar(player):
    player.make({"do": "pick", "die": 4})
    value = player.game["state"]["rolled"]["value"]
    player.make({"do": "sum", "total": 99})
    player.sees("Not quite")
    expect(player.page.get_by_label(f"0 + {value} =")).to_be_focused()
    player.make({"do": "sum", "total": value})
    expect(player.page.locator(".pillar b")).to_have_text([str(value)])


def test_lost_rounds_show_their_points_and_only_the_one_that_beats_the_high_score_says_so(
    server, player
):
    situations.give_points_yesterday(server, player, "bunny-1", 9)
    moment = player.page.locator(".moment")
    today = 0
    for die, outcome, heading, record in (
        (2, "short", "A bit short", False),
        (20, "bust", "Game Over", True),
        (2, "short", "A bit short", False),
    ):
        hop_until(player, die, came_to(outcome))
        added = player.game["last"]["total"]
        today += added
        expected = {
            "Points this round": f"+{added}",
            "Points today": f"{today}",
            "High score": f"{max(9, today)}",
        }
        player.until(lambda expected=expected: figures(moment) == expected)
        player.sees(heading)
        assert moment.get_by_text("New high score!").is_visible() == record

    hud, lost_round = player.page.locator(".hud"), player.game["count"] - 1
    assert figures(hud)["Round"] == str(lost_round)
    player.press("Next round")
    assert figures(hud)["Round"] == str(lost_round + 1)


def test_a_hopeless_round_offers_the_restart_with_its_reason(player):
    expect(player.page.get_by_role("button", name="Restart")).to_have_count(0)
    hop_until(player, 12, lambda game: game["state"]["hopeless"])
    board = player.game["state"]
    player.press(player.page.locator(".keypad").get_by_text("1"))  # It must not hide the offer.
    expect(player.page.locator(".talk")).to_contain_text("at least")
    player.make({"do": "restart"})
    assert player.game["state"]["round"] == board["round"] + 1


def test_a_win_shows_its_points_and_one_tap_brings_a_new_goal(player):
    won = player.play().game
    result = player.page.locator(".result")
    player.until(lambda: figures(result).get("Points today") == str(sum(won["state"]["sums"])))
    assert figures(result)["Points this round"] == f"+{won['state']['goal']}"
    player.follow("New goal")
    player.until(lambda: player.game["id"] != won["id"])
    assert (player.game["mode"], player.game["date"]) == ("bunny-1", None)


def test_fifteen_columns_scroll_with_the_bunny_and_no_keyboard_covers_the_sum(arrive):
    player = arrive(PHONE).open_game("/play/bunny-3")
    for _ in range(9):
        hop(player, 2)
    for selector in (".hopper", ".dice-column.current", ".talk", ".keypad"):
        expect(player.page.locator(selector)).to_be_in_viewport(ratio=0.99)
    expect(player.page.locator("#total")).to_have_attribute("inputmode", "none")


def test_a_second_enter_picks_no_die(player):
    player.make({"do": "pick", "die": 2})
    player.page.evaluate("() => { performance.now = () => 1e6 }")  # Both presses, in one instant.
    player.make({"do": "sum", "total": player.game["state"]["rolled"]["value"]}, keyboard=True)
    player.page.keyboard.press("Enter")
    player.make({"do": "pick", "die": 4}, keyboard=True)
    assert player.game["state"]["rolled"]["die"] == 4


def test_a_hinted_round_shows_that_it_earned_nothing_and_quitting_agrees_with_the_header(arrive):
    player = arrive(PHONE).open_game("/practice/bunny-1")
    player.press("Hint")
    player.press("Give me a hint")
    player.page.locator(".pick.best").wait_for()
    hop_until(player, 2, came_to("short"))  # Four coins make at most 8, and the least goal is 10.
    nothing = {"Points this round": "0", "Points today": "0", "High score": "0"}
    player.until(lambda: figures(player.page.locator(".moment")) == nothing)
    player.sees("You used hints")

    assert figures(player.page.locator(".hud"))["Round"] == "1"
    player.quit()
    player.sees("You stopped after 1 round.")
    assert figures(player.page.locator(".result"))["Rounds"] == "1"
