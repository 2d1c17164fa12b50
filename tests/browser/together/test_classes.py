import csv
import io
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.crowd import Crowd
from tests.browser.driver import PHONE, PROJECTOR
from tests.browser.situations import PUPILS

#: Whether a canvas has any strong colour, as names and unstyled drawings do not.
HAS_FUR = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => at % 4 === 0 && data[at + 3] === 255 && red > data[at + 2] + 150);
}"""


@pytest.mark.thorough
def test_a_class_runs_three_races_and_keeps_its_results_after_the_lesson(server, arrive):
    teacher, pupil = arrive(), arrive(PHONE)
    code = teacher.open_class([*PUPILS, "Phoney"])
    teacher.sees("Sign up, so as not to lose it")
    screen = arrive(PROJECTOR).goto(f"/r/{code}/screen")
    pupil.join(code).press("Phoney")

    with Crowd(server.url) as crowd:
        crowd.join(code, 35, PUPILS)
        screen.sees("36 racers")
        for button in (teacher.page.locator("#start-race"), "Race again", "Race again"):
            teacher.press(button)
            pupil.sees("Get ready")
            crowd.play()
            screen.sees("35 of 36 have finished")
            expect(screen.page.locator("#pack")).to_have_accessible_name("32 more racers")
            pupil.at_panel().make({"do": "roll"})
            pupil.quit()
            expect(screen.page.locator(".podium [data-place='1']")).to_be_visible()
            expect(screen.page.locator("#finish").get_by_text("Phoney")).to_have_count(0)
            expect(pupil.page.locator("#own-result")).to_contain_text("Stopped")
            expect(pupil.page.locator("#standings li.you")).to_have_count(0)

        teacher.confirm("End lesson")
        pupil.until(lambda: not pupil.page.request.get(f"{server.url}/api/player").json()["player"])
        screen.sees("0 racers")
        expect(teacher.page.locator("#standings")).to_be_hidden()

    download = teacher.page.request.get(f"{server.url}/r/{code}/results.csv")
    rows = csv.DictReader(io.StringIO(download.body().decode("utf-8-sig")))
    assert Counter(row["Name"] for row in rows) == dict.fromkeys([*PUPILS, "Phoney"], 3)


def test_a_pupil_who_has_finished_is_shown_no_classmate_at_the_back(server, arrive):
    teacher, pupil = arrive(), arrive(PHONE)
    code = teacher.open_class([*PUPILS[:6], "Phoney"])
    pupil.join(code).press("Phoney")
    with Crowd(server.url) as crowd:
        crowd.join(code, 6, PUPILS)
        teacher.sees("Here: 7")
        teacher.start()
        pupil.at_panel()
        slowest = crowd.players.pop()
        crowd.play()
        crowd.players.append(slowest)
        pupil.play()
        pupil.sees("Waiting for the others")
        assert PUPILS[5] not in pupil.page.locator("#race").inner_text()
        assert not any(message["op"] == "room.spectate" for message in pupil.sent)


def test_a_corrected_name_replaces_the_old_one_on_pupils_screens(arrive):
    teacher, pupil = arrive(), arrive(PHONE)
    pupil.join(teacher.open_class(["Anm", "Bob"])).sees("Anm")
    teacher.paste_list("Ann\nBob").press("Save")
    expect(pupil.page.locator("#names button:visible")).to_have_text(["Ann", "Bob"])


def test_forty_runners_are_all_on_a_projector_and_the_leaders_can_be_read(server, arrive):
    host = arrive()
    code = host.host_a_race()
    screen = arrive(PROJECTOR).goto(f"/r/{code}/screen")
    with Crowd(server.url) as crowd:
        crowd.join(code, 39)
        host.start("daily")
        expect(screen.page.locator("#pack")).to_have_accessible_name("36 more racers")
        screen.until(lambda: screen.page.locator("#pack canvas").first.evaluate(HAS_FUR))
        name = screen.page.locator(".lane .tag").first
        assert name.evaluate("tag => parseFloat(getComputedStyle(tag).fontSize)") >= 24
        assert screen.page.evaluate("document.documentElement.scrollHeight") == 1080
