import pytest
from selenium.webdriver import Keys

from tests.browser.crowd import Crowd
from tests.browser.engines.visitor import PROJECTOR, WIDE
from tests.browser.situations import PUPILS
from tests.support.processes.servers import wait_for
from tests.support.strategy import good_move

#: Name tags are nearly black and white, so a pixel with much more red than blue is an animal's.
COAT_PIXELS = """
const canvas = document.querySelector("#pack canvas");
if (!canvas?.width) return 0;
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return data.filter((red, at) => at % 4 === 0 && red - data[at + 2] > 60).length;
"""
BOARD_FITS = """
const { right, bottom } = document.querySelector(".board").getBoundingClientRect();
return right <= innerWidth && bottom + scrollY <= innerHeight;
"""


def open_room(visitor, kind="Race friends"):
    with visitor.loading():
        visitor.press(kind)
    visitor.sees("1 person is here")
    return visitor.texts("#room-code")[0].strip()


@pytest.mark.parametrize("mode", ["cruncher-easy", "bunny-1"])
def test_a_race_is_played_to_the_podium(visitor, server, mode):
    with Crowd(server.url) as rivals:
        code, _ = rivals.host(mode, "Ada")
        visitor.picture("home")
        visitor.control("input[name=code]").send_keys(code)
        with visitor.loading():
            visitor.press("Join")
        visitor.sees("2 people are here")
        visitor.picture("lobby")

        rivals.start()
        visitor.play(until=lambda game: game["done"] > 1)
        assert visitor.run(BOARD_FITS)
        visitor.picture(f"race-{mode}")
        visitor.play()
        assert visitor.game["status"] == "won"
        rivals.play()

        visitor.sees("Ada", within="#standings li")
        visitor.sees("Ada", within=".podium")
        visitor.picture(f"podium-{mode}")


def test_a_move_made_while_the_link_is_cut_is_sent_on_reconnecting(visitor, link):
    visitor.goto("/practice/cruncher-easy").play(until=lambda game: game["seq"] == 1)

    with link.cut():
        visitor.sees("Reconnecting")
        visitor.point(good_move(visitor.game))
        assert visitor.game["seq"] == 1

    visitor.await_move(2)
    wait_for(lambda: not visitor.texts("#notice p"), what="the notice to go")


def test_a_dialog_is_modal_closes_on_escape_and_saves_what_is_typed(visitor):
    open_room(visitor)
    visitor.press("Menu")
    visitor.sees("My name and animal", within="dialog:modal")
    visitor.picture("menu")
    visitor.type(Keys.ESCAPE)
    wait_for(lambda: not visitor.texts("dialog"), what="the menu to close")

    visitor.press("Menu")
    visitor.press("My name and animal")
    visitor.sees("Your name", within="dialog:modal")
    visitor.picture("dialog")
    visitor.type("Robin" + Keys.ENTER)

    visitor.sees("Robin", within="#lobby")
    assert not visitor.texts("dialog")


@pytest.mark.thorough
def test_the_big_screen_paints_a_crowd(visitor, server):
    with Crowd(server.url) as crowd:
        code, _ = crowd.host("cruncher-easy", "Ada")
        crowd.join(code, 16, called=PUPILS)
        visitor.resize(WIDE)
        visitor.goto(f"/r/{code}/screen").sees("16 racers")
        visitor.picture("screen-lobby", [PROJECTOR])

        crowd.start()
        crowd.play(most_moves=9)

        wait_for(lambda: visitor.run(COAT_PIXELS) > 500, what="animals on the canvas")
        visitor.picture("screen-race", [PROJECTOR])


@pytest.mark.thorough
def test_a_class_report_fits_a_narrow_window(visitor, server):
    code = open_room(visitor, "Start a class room")
    visitor.press("Menu")
    visitor.press("Class list")
    visitor.control("textarea").send_keys(Keys.ENTER.join(["Name", *PUPILS[:6]]))
    visitor.press("Next")
    visitor.press("Save")
    visitor.sees("6 names saved")
    server.python(f"from tests.support.terms import give_a_term; give_a_term({code!r}, 1)")

    visitor.goto(f"/r/{code}/report").sees(PUPILS[0], within="table")

    assert visitor.run("return document.documentElement.scrollWidth <= innerWidth")
    visitor.picture("report")


def test_an_error_in_a_page_is_caught_and_outlasts_the_page(visitor):
    visitor.run("document.body.appendChild(document.createElement('script')).src = '/throws.js'")
    wait_for(lambda: visitor.run("return sessionStorage.spiedErrors"), what="the error")

    [error] = visitor.goto("/account/login").take_errors()

    assert "on purpose" in error
