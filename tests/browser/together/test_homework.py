"""Homework from the teacher's three taps to the pupil's last game, and the report on paper."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.test_sizes import WIDEST_NAME, check_large_text
from tests.browser.tour.teaching import A_TERM

#: Gives a sheet all that it can have: every trend, both games' advice, and each line wrapped.
FILL_THE_SHEET = """() => {
    for (const detail of document.querySelectorAll(".skills .detail")) {
        detail.innerHTML = "999 right out of 9999. <b>Harder lately: from 100% to 100%.</b>";
    }
    for (const result of document.querySelectorAll(".lines b")) result.style.flexBasis = "100%";
    document.querySelector(".pupil-sheet > p").append("They take their time. ".repeat(8));
    const name = document.querySelector(".pupil-sheet bdi").textContent;
    const words = "100% of sums right in the last 10 games of Number Cruncher · Starter.<br>…";
    const advice = `<div class="advice"><p><b>${name} is finding it hard.</b> ${words}</p></div>`;
    for (const old of document.querySelectorAll(".advice")) old.remove();
    document.querySelector(".skills").insertAdjacentHTML("afterend", advice + advice);
}"""


def test_three_taps_set_homework_and_a_card_plays_it_over_two_sittings(server, arrive):
    teacher, pupil = arrive(), arrive(PHONE)
    code = teacher.open_class(["Ann", "Ben"])
    teacher.menu("Homework").press("Set homework")
    teacher.sees("0 of 2 done")
    card = teacher.page.request.get(f"{server.url}/api/rooms/{code}/pupils").json()["pupils"][0]

    pupil.goto(f"/c/{card['card']}").press(pupil.page.get_by_role("button", name="at home"))
    first = pupil.at_panel().play(until=lambda game: game["done"] > 2).game
    expect(pupil.page.locator("#deal-label")).to_have_text("Homework 1 of 3")
    expect(pupil.page.get_by_role("button", name=re.compile("Timer|Hint"))).to_have_count(0)
    pupil.goto("/").follow("Do my homework")
    assert pupil.at_panel().game == first
    pupil.play()
    for label in ("Homework 2 of 3", "Homework 3 of 3"):
        pupil.follow("Next game")
        expect(pupil.page.locator("#deal-label")).to_have_text(label)
        pupil.at_panel().quit()
    pupil.follow("Finish")
    pupil.sees("You played 1 of 3 to the end")
    teacher.page.reload()
    expect(teacher.page.locator("[data-stage='quit']")).to_contain_text("Ann 1 of 3 done, 2 quit")


def test_the_fullest_sheet_prints_on_one_page_and_no_page_scrolls_sideways(server, arrive):
    teacher = arrive()
    code = teacher.open_class([WIDEST_NAME, "Ben", "Cy", "Di", "Ed"])
    server.python(A_TERM.format(code=code, weeks=6))
    teacher.goto(f"/r/{code}/report").press(teacher.page.locator("table").get_by_text(WIDEST_NAME))
    expect(teacher.page.locator(".lines li")).to_have_count(6 + 6)
    sheet = teacher.page.url.removeprefix(server.url)
    teacher.page.evaluate(FILL_THE_SHEET)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format=paper))) == 1

    teacher.page.set_viewport_size({"width": 360, "height": 640})
    for path in (sheet, *(f"/r/{code}/{page}" for page in ("report", "homework", "results"))):
        check_large_text(teacher.goto(path))
