"""Matches, levels and teams, among friends and in a class."""

from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.driver import PROJECTOR
from tests.browser.situations import PUPILS

NOTE_A_COVERED_PAGE = """new MutationObserver(() => {
    window.wasCovered ||= document.querySelector("body > .tap-cover")?.style.inset === "0px";
}).observe(document.body, {childList: true})"""


def pick(person, name, choice):
    """Tap a choice on someone's line in the dialog for levels and teams."""
    button = person.page.get_by_role("group", name=name, exact=True).get_by_role(
        "button", name=choice
    )
    person.press(button)
    expect(button).to_have_attribute("aria-pressed", "true")


def make_match(host, *modes):
    host.press("Settings")
    host.press("Make your own")
    host.press("Remove race 3")
    for index, mode in enumerate(modes):
        host.page.get_by_role("combobox", name=f"Race {index + 1}").select_option(mode)


def match(server, arrive):
    host, friend = arrive(), arrive()
    code = host.host_a_race()
    friend.join(code).rename("Zoë")
    screen = arrive(PROJECTOR).goto(f"/r/{code}/screen")
    friend.menu("My level")
    pick(friend, "Zoë", "Combo")
    friend.press("Done")
    host.sees("Combo")
    make_match(host, "cruncher-easy", "bunny-1")
    yield "match-maker", host
    host.press("Start")

    host.at_panel().play(until=lambda game: game["done"] > 3)
    friend.at_panel().play().sees("beat you")
    expect(host.page.locator("#last-call")).to_have_count(0)  # Easy is the lower level.
    assert (host.game["mode"], friend.game["mode"]) == ("cruncher-easy", "cruncher-combo")
    yield "match-race-of-levels", friend
    host.play().sees("Last race: double points!")
    yield "match-scores", host
    yield "screen-match-scores", screen

    for racer in (host, friend):
        racer.sees("Pick a die")
    friend.play(until=lambda game: game["done"] > 0)
    host.play()
    for viewer in (friend, screen):
        expect(viewer.page.locator("#last-call")).to_contain_text("Last call! 0:")
    yield "match-race-last-call", friend
    friend.page.evaluate(NOTE_A_COVERED_PAGE)
    host.confirm("End race")
    friend.until(lambda: friend.page.evaluate("window.wasCovered"))
    host.sees("You win the match!")
    yield "match-final", host
    yield "screen-match-final", screen
    friend.press("Finish my race 2")
    friend.at_panel().play().press("See the standings")
    expect(friend.page.get_by_role("button", name="Finish my race 2")).to_have_count(0)
    yield "match-results", arrive(window_of=host).goto(f"/r/{code}/results")
    yield "debrief-of-levels", arrive(window_of=host).goto(f"/r/{code}/debrief/1")
    host.press("Play again")
    for words in ("Race 1 of 2", "Combo"):
        expect(friend.page.locator("#room-heading")).to_contain_text(words)


def class_teams(server, arrive):
    teacher, pupil = arrive(), arrive()
    code = teacher.open_class(PUPILS[:12], "cruncher-easy")
    screen = arrive(PROJECTOR, window_of=teacher).goto(f"/r/{code}/screen")
    pupil.tap_name(code, PUPILS[0])
    with Crowd(server.url) as crowd:
        crowd.join(code, 11, PUPILS[1:])
        teacher.choose(Teams="3")
        teacher.menu("Levels and teams")
        pick(teacher, "Everyone", "Combo")
        pick(teacher, PUPILS[0], "Starter")
        yield "class-levels", teacher
        teacher.press("Teams")
        pick(teacher, PUPILS[0], "Clovers")
        yield "class-teams", teacher
        teacher.press("Done")
        pupil.sees("Your team: Clovers")
        yield "screen-teams-lobby", screen

        teacher.start("match")
        crowd.play(most_moves=6)
        pupil.at_panel().play(until=lambda game: game["done"] > 0)
        yield "screen-teams-race", screen
        yield "class-pupil-race", pupil
        teacher.menu("Pause after this race")
        crowd.play()
        pupil.quit()
        pupil.sees("Paused")
        yield "class-pupil-scores", pupil
        yield "class-teacher-scores", teacher
        teacher.confirm("End match")
        screen.sees("with nothing doubled")
        expect(screen.page.locator("#finish")).not_to_contain_text(PUPILS[0])
        yield "screen-teams-final", screen
