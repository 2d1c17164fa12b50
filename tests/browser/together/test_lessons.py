"""A teacher's week: her list, the cards, the register, and tablets that change hands."""

import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import PASSWORD, PHONE, PROJECTOR

EXPORT = "ajones,tiger,Ann,Jones\nbking,apple,Bob,King\nshill,plum,Sue,Hill"
LINE_IS_QUIET = "WebSocket.prototype.send = () => {}"  # Or a ping would put the clock right.


def in_dialog(person, name, role="button"):
    return person.page.locator("dialog[open]").last.get_by_role(role, name=name, exact=True)


def put_right(teacher, name):
    teacher.page.get_by_role("combobox", name="Pupil").select_option(label=name)
    teacher.press("Put it right")


def test_a_teacher_checks_her_list_before_anyone_sees_it_and_prints_cards_that_work(arrive):
    teacher, tablet = arrive(), arrive(PHONE)
    code = teacher.host_a_race(kind="Start a class room")
    teacher.paste_list(EXPORT)
    for box in ("Column 3", "Column 4", "Row 3"):
        teacher.press(in_dialog(teacher, box, "checkbox"))
    teacher.sees("New (2): Ann J and Bob K")
    assert tablet.page.request.get(f"{tablet.url}/api/rooms/{code}/door").json()["names"] == []
    teacher.press("Save")
    teacher.finds("Bob K", "Missing")

    teacher.menu("Pupils and cards")
    teacher.follow("Cards to print")
    teacher.page.emulate_media(media="print", color_scheme="dark")
    expect(teacher.page.locator(".button:visible")).to_have_count(0)
    cards = teacher.page.locator(".sign-in-card")
    expect(cards.locator("h2")).to_have_text(["Ann J", "Bob K"])
    [scanned] = zxingcpp.read_barcodes(Image.open(io.BytesIO(cards.first.screenshot())))

    tablet.goto(re.sub(r"^https?://[^/]+", "", scanned.text)).sees("Are you Ann J?")
    tablet.press("Yes, and I'm at home")
    tablet.sees("Go to my class")
    phone = arrive(PHONE).goto("/card")
    phone.submit("Next", **{"The code on your card": cards.last.locator(".digits").inner_text()})
    phone.press("Yes, and I'm in class")
    phone.sees("You are Bob K")

    tablet.follow("Go to my class")
    expect(tablet.page.locator("#names bdi")).to_have_text(["Ann J"])
    tablet.press("That's not me")
    expect(tablet.page.locator("#names bdi")).to_have_text(["Ann J", "Bob K"])


def test_the_register_shows_who_needs_help_and_mends_what_goes_wrong(arrive):
    teacher, bobs, flat, spare, visitor = arrive(), *(arrive(PHONE) for _ in range(4))
    teacher.page.clock.install()
    code = teacher.open_class(["Cy", "Bob", "Ann"])
    bobs.tap_name(code, "Ann")
    flat.tap_name(code, "Cy")
    expect(teacher.page.locator(".register .pupils li")).to_have_text(
        ["AnnHere", "BobMissing", "CyHere"]
    )

    visitor.join(code).press("I'm not on the list")
    teacher.press("Let them in")
    visitor.sees("You are")

    teacher.start()
    bobs.at_panel().make({"do": "roll"})
    game = bobs.game["id"]
    with bobs.page.expect_navigation():
        teacher.manage("Ann", "Wrong name")
        put_right(teacher, "Bob")
    bobs.at_panel().play()
    assert bobs.game["id"] == game
    teacher.finds("Bob", "Finished")
    teacher.finds("Ann", "Missing")

    flat.at_panel().make({"do": "roll"})
    flat.page.close()
    teacher.finds("Cy", "Dropped out")
    teacher.manage("Cy", "Move to a spare tablet")
    spare.join(code).press("Cy")
    spare.at_panel()
    assert (spare.game["id"], spare.game["seq"]) == (flat.game["id"], 1)

    teacher.finds("Cy", "Here")
    teacher.page.evaluate(LINE_IS_QUIET)
    teacher.page.clock.fast_forward(31_000)
    teacher.finds("Cy", "Stuck")


def test_a_pupil_whose_name_was_taken_asks_for_it_and_the_other_goes_back_to_the_list(arrive):
    teacher, wrong, anns = arrive(), arrive(PHONE), arrive(PHONE)
    code = teacher.open_class(["Ann", "Bob"])
    wrong.tap_name(code, "Ann")
    anns.join(code).press("Ann (in use)")
    anns.press("Ask my teacher")
    teacher.press("The first was a wrong tap")
    teacher.press("Put it right")
    anns.sees("You are Ann")
    wrong.press("Bob")
    wrong.sees("You are Bob")


def test_a_pupil_who_is_asking_goes_in_as_soon_as_their_name_is_free(arrive):
    teacher, wrong, anns = arrive(), arrive(PHONE), arrive(PHONE)
    code = teacher.open_class(["Ann", "Bob"])
    wrong.tap_name(code, "Ann")
    anns.join(code).press("Ann (in use)")
    anns.press("Ask my teacher")
    wrong.press("That's not me")
    wrong.press("Show the names")
    anns.sees("You are Ann")
    expect(teacher.page.locator(".asks .callout")).to_have_count(0)


def test_after_the_lesson_each_tablet_is_whoever_it_was_in_all_its_tabs(arrive):
    teacher, shared, asleep = arrive(), arrive(PHONE), arrive(PHONE)
    shared.goto("/players/add").submit("Start playing", Name="Librarian")
    shared.sees("You are playing as Librarian")
    code = teacher.open_class(["Ann", "Bob"])
    line = asleep.tap_the_line()
    asleep.tolerate("already in CLOSING")  # The line passes requests on to a refused socket.
    ann = shared.tap_name(code, "Ann").id
    asleep.tap_name(code, "Bob")
    teacher.start()
    shared.at_panel().play()
    review = arrive(window_of=shared).goto(f"/g/{shared.game['id']}/review")
    line.blocked = True
    line.cut()

    teacher.confirm("End race")
    teacher.confirm("End lesson")

    for tab in (shared, review):
        tab.sees("You are playing as Librarian")
    assert "Carry on" not in shared.page.content()
    # Its cookie now names a new guest, and the sleeping tab has not heard of that.
    token = next(c["value"] for c in asleep.context.cookies() if c["name"] == "csrftoken")
    asleep.page.request.post(f"{asleep.url}/api/session", headers={"X-CSRFToken": token})
    guest = asleep.id
    line.blocked = False
    expect(asleep.page).to_have_url(f"{asleep.url}/")
    assert asleep.id == guest != ann
    expect(teacher.page.locator(".register .pupils li")).to_have_text(["AnnMissing", "BobMissing"])

    assert asleep.tap_name(code, "Ann").id == ann


def test_a_computer_that_types_the_code_can_say_that_it_is_the_projector(arrive):
    teacher, early, late = arrive(), arrive(PROJECTOR), arrive(PROJECTOR)
    code = teacher.host_a_race(kind="Start a class room")
    early.join(code).sees("You are")
    teacher.sees("(visitor)")
    early.press("This is the projector")
    teacher.paste_list("Ann").press("Save")
    late.join(code).follow("This is the projector")
    for screen in (early, late):
        screen.sees("0 racers")
    expect(teacher.page.locator(".register .pupils li")).to_have_text(["AnnMissing"])


@pytest.mark.thorough
def test_a_second_teacher_joins_by_a_link_and_runs_a_lesson_with_no_clocks(arrive):
    owner, second, pupil = arrive(), arrive(), arrive(PHONE)
    code = owner.open_class(["Ann", "Bob"])
    owner.goto(f"/r/{code}/teachers").press("Make a link")
    link = re.sub(r"^https?://[^/]+", "", owner.page.locator(".invitation").inner_text())
    owner.page.close()

    second.goto(link).follow("Sign up")
    second.submit("Sign up", Username="supply", Password=PASSWORD)
    second.press(second.page.get_by_role("button", name="Join as"))
    pupil.tap_name(code, "Ann")
    second.menu("Settings").sees("Change the code")
    expect(in_dialog(second, "Close the room")).to_have_count(0)
    second.press(in_dialog(second, "Show pupils clocks and times", "checkbox"))
    second.press("Done")
    second.start()
    pupil.at_panel().make({"do": "roll"})
    assert not re.search(r"\d:\d\d", pupil.page.locator("main").inner_text())
    pupil.play().sees("Your result")
    assert not re.search(r"\d:\d\d", pupil.page.locator("main").inner_text())
    second.menu("Results")
    second.sees("Ann")
