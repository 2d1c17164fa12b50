"""Hints, the review page and the debrief."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, PROJECTOR
from tests.browser.test_sizes import SURVEY


def test_a_result_shows_par_and_leads_to_a_review_that_steps_through_the_real_board(arrive):
    player = arrive(PHONE).open_game("/play/cruncher-easy")
    player.make({"do": "roll"})
    first_dice = player.game["state"]["dice"]
    player.make({"do": "pass"})
    player.play(until=lambda game: game["done"] >= 3).quit()
    expect(player.page.locator(".result .figures")).to_contain_text(f"Par{player.game['par']}")

    player.press("More")
    player.follow("Review")
    expect(player.page.locator("#costliest")).to_contain_text("Roll 1: Pass. It cost about")
    expect(player.page.locator("#verdict")).to_contain_text("costs an extra roll. The dice make")
    expect(player.page.locator("#position")).to_contain_text("Dice: {} and {}.".format(*first_dice))
    expect(player.page.locator(".tile.best")).not_to_have_count(0)
    player.press("Next")
    expect(player.page.locator("#place")).to_have_text("Roll 2")
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator(".tile:disabled")).not_to_have_count(0)
    expect(player.page.locator("#announcer")).to_contain_text("Roll 3. Dice:")


def test_a_hint_is_offered_in_practice_only_and_warns_once(arrive):
    player = arrive(PHONE).open_game("/play/bunny-3")
    expect(player.page.get_by_role("button", name="Hint")).to_be_hidden()

    player.open_game("/practice/cruncher-easy").page.keyboard.press("h")
    player.make({"do": "roll"})  # There was nothing to hint at yet, so no dialog is in the way.

    player.open_game("/practice/bunny-3").press("Hint")
    player.sees("earns no points")
    player.press("Give me a hint")
    die = int(player.page.locator(".pick.best").get_attribute("data-die"))
    assert player.page.evaluate(SURVEY, False)["faults"] == []
    player.make({"do": "pick", "die": die})
    expect(player.page.get_by_role("button", name="Hint")).to_be_disabled()
    player.play(until=lambda game: game["done"] == 1)
    expect(player.page.locator(".pick.best")).to_have_count(0)
    player.page.keyboard.press("h")
    expect(player.page.locator(".pick.best")).to_have_count(1)
    player.sees("best chance of winning")


def test_the_big_screen_turns_from_the_podium_to_the_question_and_back_to_the_next_race(arrive):
    host, screen = arrive(), arrive(PROJECTOR)
    code = host.host_a_race("bunny-1")
    host.choose(Bots="3")
    screen.page.clock.install()
    screen.goto(f"/r/{code}/screen").sees("1 racer")
    host.start()
    host.at_panel().make({"do": "pick", "die": 20})
    host.quit()
    screen.sees("Brainy Bot wins!")

    screen.page.clock.fast_forward(20_000)
    screen.sees("Show the answer")
    host.press("Race again")
    expect(screen.page.locator("#debrief")).to_be_hidden()
