"""People who read different languages, in one room."""

from playwright.sync_api import expect

from tests.browser import situations
from tests.browser.driver import PHONE
from tests.browser.tour.in_language import looking_for_words_in
from tests.languages.words import said

#: The text's digits and signs, as they lie on the screen from left to right.
FROM_LEFT_TO_RIGHT = """(element) => {
    const [walker, range, found] = [document.createTreeWalker(element, 4), new Range(), []];
    while (walker.nextNode()) {
        for (const { 0: sign, index } of walker.currentNode.data.matchAll(/[0-9+−×÷=]/g)) {
            range.setStart(walker.currentNode, index);
            range.setEnd(walker.currentNode, index + 1);
            found.push([range.getBoundingClientRect().left, sign]);
        }
    }
    return found.sort((a, b) => a[0] - b[0]).map(([, sign]) => sign).join("");
}"""


def test_each_racer_reads_their_own_and_arabic_keeps_its_sums_in_order(arrive):
    host, arabic, undecided = arrive(), arrive(locale="ar-EG"), arrive(PHONE)
    code = host.host_a_race("cruncher-easy")
    host.choose(Bots="1")
    arabic.goto(f"/r/{code}").sees(said("ar", "Sleepy Bot"))
    undecided.goto(f"/r/{code}").sees("3 people are here")
    undecided.follow("Language")
    undecided.press("Español")
    undecided.sees(said("es", "Sleepy Bot"))

    host.start()
    for person, language in ((host, "en"), (arabic, "ar"), (undecided, "es")):
        expect(person.page.locator(".lanes")).to_contain_text(said(language, "Sleepy Bot"))

    def sums(game):
        return [option for option in situations.options(game) if not option.faces]

    with looking_for_words_in("ar"):
        [option, *_others] = sums(arabic.at_panel().play(until=sums).game)
        arabic.make({"do": "crunch", "numbers": list(option.numbers)})
    how = arabic.game["last"]["made"][0]["how"].replace(" ", "")
    talk = arabic.page.locator(".talk")
    assert talk.evaluate(FROM_LEFT_TO_RIGHT) == f"{how}={option.numbers[0]}"
    assert arabic.page.locator(".bar a").first.bounding_box()["x"] > 640
    assert arabic.tile(0).bounding_box()["x"] < arabic.tile(1).bounding_box()["x"]


def test_a_tablet_takes_up_the_language_of_the_pupil_who_taps_their_name(server, arrive):
    code = arrive().open_class(["Amy", "Omar"])
    server.python(f"Player.objects.filter(pupil__room__code={code!r}).update(language='ar')")
    tablet = arrive(PHONE).join(code)
    tablet.press("Omar")
    expect(tablet.page.locator("html")).to_have_attribute("dir", "rtl")
    tablet.press(said("ar", "Menu"))
    tablet.sees(said("ar", "My homework"))
