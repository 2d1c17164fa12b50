"""The guided first game, the counters and reading aloud."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import situations
from tests.browser.crowd import Crowd
from tests.browser.driver import PHONE
from tests.browser.learning import add_voice, follow_the_hand, hears, wanted, with_speech
from tests.browser.test_sizes import WINDOWS, survey

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
IS_IN_VIEW = """(element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}"""
IS_UNCUT = """(card) => {
    const [inner, outer] = [card, card.parentElement].map((one) => one.getBoundingClientRect());
    return inner.bottom <= outer.bottom + 1 && card.scrollHeight <= card.clientHeight + 1;
}"""


def offer(person):
    return person.page.locator("main").get_by_role("button", name="Show me how")


def slip(person):
    if person.game["mode"].startswith("bunny"):
        person.make({"do": "sum", "total": 0})
    else:
        person.make({"do": "crunch", "numbers": [situations.impossible_number(person.game)]})


def test_a_newcomer_is_guided_to_a_win_by_keyboard_and_their_daily_is_untouched(arrive):
    player = arrive().open_game("/play/cruncher-starter")
    player.press("Show me how")
    expect(wanted(player)).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(wanted(player)).to_have_accessible_description(re.compile(r"1\s\+\s2\s=\s3\. Tap 3\."))

    player.press(player.page.locator(".guide .tiles .tile").first)
    player.page.keyboard.press("4")
    expect(player.page.locator(".guide .chosen")).to_have_count(0)
    expect(wanted(player)).to_be_focused()
    player.page.keyboard.press("3")
    assert len(list(follow_the_hand(player))) == 9
    player.press("Got it!")

    expect(player.page.locator("#panel .board")).to_be_focused()
    expect(offer(player)).to_have_count(0)
    assert "move" not in [frame["op"] for frame in player.sent]
    expect(offer(player.open_game("/play/cruncher-easy"))).to_have_count(0)


def test_a_countdown_takes_over_from_the_guide_and_the_race_is_read_aloud(server, arrive):
    with Crowd(server.url) as crowd:
        code, _game = crowd.host("bunny-1", "Ann")
        racer = with_speech(arrive(SMALL)).goto(f"/r/{code}")
        racer.press(offer(racer))
        expect(wanted(racer)).to_be_focused()
        add_voice(racer, "fr-FR")
        expect(racer.in_dialog("Read aloud")).to_have_count(0)
        add_voice(racer, "en-US")
        hears(racer)
        racer.press(racer.in_dialog("Read aloud"))
        hears(racer, "Make 10 in 3 hops. Pick a die.")

        crowd.start()
        expect(racer.page.locator("#countdown")).to_be_visible()
        assert racer.page.locator("dialog[open]").count() == 0
        racer.at_panel()
        hears(racer, "Go!", f"Make {racer.game['state']['goal']} in 4 hops. Pick a die.")

        racer.make({"do": "pick", "die": 8})
        value = racer.game["state"]["rolled"]["value"]
        counters, question = racer.page.locator(".counter.second"), f"What is 0 plus {value}?"
        slip(racer)
        hears(racer, f"Not quite. Have another go! {question}")
        expect(counters).to_have_count(0)
        slip(racer)
        hears(racer, f"Start at 0. Count on {value}. {question}")
        racer.page.reload()
        expect(counters).to_have_count(value)
        racer.make({"do": "sum", "total": value})
        expect(counters).to_have_count(0)
        hears(racer, f"You have {value}, with 3 hops left. Pick a die.")


@pytest.mark.thorough
@pytest.mark.parametrize("mode", ["cruncher-starter", "bunny-3"])
def test_counters_fit_in_a_race_and_move_nothing(server, arrive, mode):
    with Crowd(server.url) as crowd:
        code, _game = crowd.host(mode, "Ann")
        racer = arrive(PHONE).goto(f"/r/{code}")
        racer.sees("Show me how")
        crowd.start()
        racer.at_panel()
        if mode == "bunny-3":
            situations.hop_until(racer, 20, lambda game: game["state"]["total"] > 20)
        racer.make({"do": "pick", "die": 20} if mode == "bunny-3" else {"do": "roll"})
        before = survey(racer)
        slip(racer)
        slip(racer)
        assert survey(racer) == before
        for width, height in WINDOWS:
            racer.page.set_viewport_size({"width": width, "height": height})
            assert racer.page.locator(".counter-card:visible").evaluate(IS_UNCUT), (width, height)


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "taps"), [("bunny", 10), ("cruncher", 13)])
@pytest.mark.parametrize("window", [(320, 568), (740, 340)])
def test_a_visitor_is_guided_from_how_to_play_with_no_scrolling(arrive, game, taps, window):
    device = PHONE | {"viewport": dict(zip(("width", "height"), window, strict=True))}
    visitor = arrive(device, reduced_motion="no-preference").goto(f"/how-to-play/{game}")
    visitor.press("Show me how")
    guide, seen = visitor.page.locator(".guide"), 0
    for _ in follow_the_hand(visitor):
        seen += 1
        assert wanted(visitor).evaluate(IS_IN_VIEW)
        assert guide.evaluate("(it) => it.scrollHeight <= it.clientHeight")
    assert seen == taps
    visitor.press("Got it!")
    expect(offer(visitor)).to_be_focused()


@pytest.mark.thorough
def test_each_pupil_on_a_shared_tablet_is_offered_it_until_they_skip_it(arrive):
    teacher, tablet = arrive(), arrive(PHONE)
    code = teacher.open_class(["Ada", "Ben"])
    expect(offer(teacher)).to_have_count(0)
    tablet.tap_name(code, "Ada").press(offer(tablet))
    tablet.press("Skip")
    expect(offer(tablet)).to_have_count(0)

    tablet.press("How to Play")
    tablet.go_through("Show me how", "Skip")
    expect(tablet.page.locator("dialog[open]")).to_have_count(0)
    tablet.press("That's not me")
    tablet.go_through("Show the names").press("Ben")
    expect(offer(tablet)).to_be_visible()


@pytest.mark.thorough
def test_how_to_play_and_a_result_are_read_aloud(arrive):
    player = with_speech(arrive()).open_game("/practice/cruncher-starter")
    add_voice(player, "en-GB")
    player.press("How to Play")
    player.go_through("Read aloud")
    assert "5 minus 2" in player.page.evaluate("saying")
    player.go_through("Close")
    hears(player)
    player.play().sees("All crunched!")
    result = ["All crunched!", f"You did it in {player.game['count']} rolls."]
    assert player.page.evaluate("saying")[-2:] == result


@pytest.mark.thorough
def test_a_guide_that_cannot_be_fetched_says_so_and_can_be_tried_again(arrive):
    player = arrive().open_game("/play/bunny-1")
    player.tolerate("ERR_FAILED")
    player.page.route("**/api/guides/*", lambda route: route.abort(), times=1)
    player.press("Show me how")
    player.sees("We can't reach the server")
    player.press("Show me how")
    expect(wanted(player)).to_be_focused()
