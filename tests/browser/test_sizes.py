"""A move needs no scrolling and moves nothing, in any window, alone or in a race."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from games.registry import MODES
from tests.browser import situations
from tests.browser.crowd import Crowd
from tests.browser.driver import PHONE
from tests.browser.tour.in_language import looking_for_words_in
from tests.languages.words import OTHERS
from tests.support.strategy import good_move

WINDOWS = [(320, 568), (375, 553), (740, 340), (768, 1024), (1280, 800), (1366, 625), (1920, 1080)]
WIDEST_NAME = "W" * 24

#: Says what is wrong with the page, and where the parts are that must stay still.
SURVEY = """async (mayScrollDown) => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const { clientWidth: width, clientHeight: height, scrollWidth } = document.documentElement;
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((one) => one.offsetParent && getComputedStyle(one).visibility === "visible");
    const box = (one) => one.getBoundingClientRect();
    const faults = scrollWidth > width ? ["the page scrolls sideways"] : [];
    const check = (selector, fault, isAtFault) => faults.push(...shown(selector)
        .filter((one) => isAtFault(box(one), one))
        .map((one) => `${one.ariaLabel ?? (one.textContent || one.className)} ${fault}`));

    const controls = ".bar :is(a, button), #old-daily a, .panel :is(button, input)";
    check(controls, "is too small", (it) => Math.min(it.width, it.height) < 43.9);
    check(`${controls}, .dice, .talk, .lanes, #to-beat`, "is off the screen", (it) =>
        it.left < 0 || it.right > width || (!mayScrollDown && (it.top < 0 || it.bottom > height)));
    const boxes = ".bar-title :is(h1, p, a), :is(.keypad, .moves) .button, .scene, .hud, .hud dl";
    check(boxes, "is cut", (_, one) =>
        one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3);
    if (!mayScrollDown) {
        check(".panel button:enabled", "is covered", (it, one) =>
            !document.elementsFromPoint(it.x + it.width / 2, it.y + it.height / 2)
                .find((top) => !top.matches(".tap-cover, .moment, .moment *"))?.closest("button")
                ?.contains(one) && !one.closest(".moment"));
        check(".panel", "leaves the window empty", (it) =>
            it.width < width * 0.9 || it.bottom < height * 0.95);
        const isRoomy = matchMedia("(min-width: 44rem) and (min-height: 36rem)").matches;
        check(".lanes", "has too little room", (it) =>
            it.width < 300 || it.height < (isRoomy ? 200 : 44));
    }
    const still = shown(".tiles, .moves, .field, .keypad").map((one) => box(one).toJSON());
    return { faults, still };
}"""


def every_mode(*tightest):
    """Run a test in the modes that have least room to spare, and in the rest if thorough."""
    rest = [pytest.param(key, marks=pytest.mark.thorough) for key in MODES if key not in tightest]
    return pytest.mark.parametrize("mode", [*tightest, *rest])


def survey(person):
    """Check the page in every window, and return where its board's parts are in each."""
    found = {}
    for width, height in WINDOWS:
        person.page.set_viewport_size({"width": width, "height": height})
        found[width, height] = person.page.evaluate(SURVEY, False)
    person.page.set_viewport_size(PHONE["viewport"])
    assert {window: it["faults"] for window, it in found.items() if it["faults"]} == {}
    return {window: it["still"] for window, it in found.items()}


def mistakes(person):
    """Yield moves that bring up the longest messages: a sum that is asked again, or a bad pass."""
    if person.game["mode"].startswith("bunny"):
        yield from ({"do": "pick", "die": 20}, {"do": "sum", "total": 99})
    else:
        person.play(until=situations.options)
        yield {"do": "pass"}


def check_large_text(person):
    session = person.context.new_cdp_session(person.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(person.page.locator("body")).to_have_css("font-size", "32px")
    assert person.page.evaluate(SURVEY, True)["faults"] == []


@every_mode("cruncher-hard", "bunny-3")
def test_a_game_fits_beside_ghosts_and_a_score_to_beat_and_then_in_a_race(server, arrive, mode):
    with Crowd(server.url) as crowd:
        code, game = crowd.host(mode, WIDEST_NAME)
        racer = arrive(PHONE).goto(f"/r/{code}")
        racer.until(lambda: any("room" in message for message in racer.received))
        player = arrive(window_of=racer).open_game(f"/g/{game}?room={code}")
        expect(player.page.locator(".lanes:visible, #to-beat:visible")).to_have_count(2)
        calm = survey(player)
        crowd.start()
        expect(player.page.get_by_role("link", name="Join the race")).to_be_visible()
        assert survey(player) == calm

        for person in (player, racer):
            person.page.bring_to_front()
            before = survey(person.at_panel())
            for move in mistakes(person):
                person.make(move)
                assert survey(person) == before
            check_large_text(person)


@pytest.mark.thorough
@pytest.mark.parametrize("mode", ["cruncher-hard", "bunny-3"])
@pytest.mark.parametrize("language", OTHERS)
def test_a_race_fits_in_every_language(server, arrive, language, mode):
    with Crowd(server.url) as crowd, looking_for_words_in(language):
        code, _game = crowd.host(mode, WIDEST_NAME)
        racer = arrive(PHONE, locale=language).goto(f"/r/{code}")
        racer.until(lambda: any("room" in message for message in racer.received))
        crowd.start()
        before = survey(racer.at_panel())
        for move in mistakes(racer):
            racer.make(move)
            assert survey(racer) == before
        survey(racer.open_game(f"/practice/{mode}"))


@every_mode("cruncher-hard")
def test_an_old_dailys_note_fits_and_its_going_moves_nothing(arrive, mode):
    player = arrive(PHONE).open_game(f"/play/{mode}")
    yesterday = date.fromisoformat(player.game["date"]) - timedelta(days=1)
    player.open_game(f"/play/{mode}/{yesterday}").sees("This daily is old")
    before = survey(player)
    player.make(good_move(player.game))
    assert survey(player) == before


@every_mode("bunny-3")
def test_a_hint_fits_and_moves_nothing(arrive, mode):
    player = arrive(PHONE).open_game(f"/practice/{mode}")
    before = survey(player)
    player.play(until=lambda game: game["done"] >= 1).press("Hint")
    player.press("Give me a hint")
    expect(player.page.locator(".talk.hint")).to_be_visible()
    assert survey(player) == before
    check_large_text(player)


@pytest.mark.parametrize("winner", [WIDEST_NAME, "W" * 14], ids=["long headline", "tall headline"])
def test_the_widest_names_leave_the_podium_clear_of_its_headline(server, arrive, winner):
    with Crowd(server.url) as crowd:
        code, _game = crowd.host("bunny-1", winner)
        crowd.join(code, 3, called=["M" * 24, "Q" * 24])
        screen, phone = (arrive().goto(f"/r/{code}/screen"), arrive(PHONE).goto(f"/r/{code}"))
        phone.sees("4 people are here")
        crowd.start()
        phone.at_panel().quit()  # Those who are not on the podium take a row beneath it.
        crowd.finish_one()
        crowd.play()
        for person, width, height in ((screen, 1280, 720), (screen, 1024, 768), (phone, 320, 568)):
            page = person.page
            page.set_viewport_size({"width": width, "height": height})
            head, podium = (
                page.locator(part).bounding_box() for part in (".stage header", ".podium")
            )
            tags = page.locator(".winners bdi").all()
            assert min(tag.bounding_box()["y"] for tag in tags) >= head["y"] + head["height"]
            assert podium["y"] + podium["height"] <= height
            assert page.evaluate("document.documentElement.scrollWidth") == width


#: Says what cannot be read on the track.
TRACK_SURVEY = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const track = document.querySelector(".lanes").getBoundingClientRect();
    const isCut = (one) => one.scrollWidth > one.clientWidth + 1;
    const faults = [...document.querySelectorAll(".tag")].filter((tag) => {
        const { left, right } = tag.getBoundingClientRect();
        const name = tag.querySelector(".name");
        const em = parseFloat(getComputedStyle(name).fontSize);
        const isStub = isCut(name) && name.clientWidth < 3 * em;
        return isStub || isCut(tag) || isCut(tag.querySelector(".score"))
            || left < track.left || right > track.right;
    }).map((tag) => tag.textContent);
    const flag = document.querySelector(".line .art").getBoundingClientRect();
    const signs = [...document.querySelectorAll(".aim > *")].filter((words) => {
        const { left, right, bottom } = words.getBoundingClientRect();
        if (bottom <= flag.top + 2 || right <= flag.left || left >= flag.right) return false;
        const onTop = document.elementFromPoint(Math.max(left, flag.left) + 1, bottom - 1);
        return !onTop.closest(".aim");
    });
    return [...faults, ...signs.map((words) => words.textContent)];
}"""


@pytest.mark.parametrize("language", ["en", pytest.param("de", marks=pytest.mark.thorough)])
def test_a_teacher_can_read_a_track_of_few_lanes(server, arrive, language):
    names = ["Annabelle", "Mohammed", "Wilhelmina"]
    teacher = arrive()
    code = teacher.open_class(names, "cruncher-easy")  # No dice win it in twelve moves.
    with Crowd(server.url) as crowd:
        crowd.join(code, 3, names=names)
        teacher.choose(Teams="2").start()
        crowd.play(most_moves=12)
        crowd.finish_one()
        viewer = arrive(locale=language, storage_state=teacher.context.storage_state())
        expect(viewer.goto(f"/r/{code}").page.locator(".aim b")).to_be_visible()
        for width, height in [(1024, 768), *WINDOWS[3:]]:
            viewer.page.set_viewport_size({"width": width, "height": height})
            assert viewer.page.evaluate(TRACK_SURVEY) == [], (width, height)
