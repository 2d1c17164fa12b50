"""A person at a real browser. It acts only through the page, and reads the socket to decide."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.line import Line
from tests.support.processes import programs
from tests.support.strategy import good_move

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PASSWORD = "three blind mice"
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
DIE_KEYS = {20: "1", 12: "2", 8: "3", 4: "4", 2: "5"}
#: A name for the loopback address at which browsers withhold what needs a secure context.
PLAIN_HOST = "dicehop.test"
ADD_MODE_TO_FORM = """({form}, value) => form.append(
    Object.assign(document.createElement("input"), {type: "hidden", name: "mode", value}))"""
#: A frame first, since a page redraws at a new size only then.
SETTLED = """async () => {
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((one) => one.finished));
}"""

expect.set_options(timeout=15_000)


@contextmanager
def chromium():
    program = programs.chromium()
    flags = ["--disable-gpu", "--disable-quic", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


def middle_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


class Person:
    def __init__(self, context, url, touch=False):
        self.context, self.url, self.touch = context, url, touch
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        #: The latest state of the game that the page was sent, and every frame in each direction.
        self.game = None
        self.received, self.sent = [], []
        self.errors = []
        self.tolerated = []
        self.page.on("websocket", self._listen)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))

    def _listen(self, socket):
        socket.on("framereceived", self._hear)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    def _hear(self, frame):
        message = json.loads(frame)
        self.received.append(message)
        if "game" in message:
            self.game = message["game"]

    def tap_the_line(self):
        self.page.remove_listener("websocket", self._listen)
        return Line(self.page, self._hear)

    def tolerate(self, pattern):
        """Allow a console error that the browser itself logs for a failure the test causes."""
        self.tolerated.append(pattern)

    @property
    def unexpected_errors(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self.tolerated)]

    def goto(self, path):
        self.page.goto(self.url + path)
        return self

    def open_game(self, path):
        self.goto(path)
        return self.at_panel()

    def at_panel(self):
        expect(self.page.locator(".panel")).to_be_visible()
        return self

    def press(self, target, role="button"):
        if isinstance(target, str):
            target = self.page.get_by_role(role, name=target, exact=True)
        target.tap() if self.touch else target.click()

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name))

    def sees(self, text):
        expect(
            self.page.locator("main, dialog, #notice")
            .get_by_text(text)
            .locator("visible=true")
            .first
        ).to_be_visible()

    def until(self, condition, seconds=15):
        for _ in range(seconds * 100):
            if condition():
                return
            self.page.wait_for_timeout(10)
        raise AssertionError("gave up waiting")

    def tile(self, number):
        return self.page.locator(".tiles .tile").nth(number)

    def make(self, move, keyboard=False):
        """Make one move through the page, and wait until its answer is drawn."""
        seq = self.game["seq"]
        (self._type if keyboard else self.point)(move)
        self.until(lambda: self.game["seq"] > seq)
        self.until(lambda: not self.page.evaluate("!!document.querySelector('[aria-busy]')"))

    def play(self, until=lambda game: False, keyboard=False):
        while self.game["status"] == "playing" and not until(self.game):
            self.make(good_move(self.game), keyboard)
        return self

    def quit(self):
        self.make({"do": "quit"})

    def in_dialog(self, name):
        dialog = self.page.locator("dialog[open]").last
        return dialog.get_by_role("button", name=name, exact=True).or_(
            dialog.get_by_role("link", name=name, exact=True)
        )

    def go_through(self, *steps):
        for step in steps:
            self.press(self.in_dialog(step))
        return self

    def menu(self, *steps):
        self.press("Menu")
        return self.go_through(*steps)

    def manage(self, name, *steps):
        label = f"More about {name}"
        self.press(self.page.get_by_title(label).or_(self.page.get_by_label(label)))
        self.page.get_by_role("dialog", name=name, exact=True).wait_for()  # Its script loads first.
        self.go_through(*steps)

    def confirm(self, label):
        """Choose from the menu, and then press the button that asks whether we are sure."""
        self.menu(label)
        self.press(self.page.locator("dialog[open] .primary", has_text=label))

    def choose(self, **settings):
        """Pick from the lists in a room's settings, by their labels."""
        self.press("Settings")
        for label, value in settings.items():
            answers = self.rooms_answered
            self.page.get_by_role("combobox", name=label).select_option(value)
            self.until(lambda answers=answers: self.rooms_answered > answers)
        self.go_through("Done")
        return self

    @property
    def rooms_answered(self):
        return sum("id" in message and "room" in message for message in self.received)

    @property
    def is_answered(self):
        return {frame.get("id") for frame in self.sent} <= {m.get("id") for m in self.received}

    def start(self, picture="race"):
        """Tap one of the lobby's pictures: "daily", "race" or "match"."""
        self.press(self.page.locator(f"#start-{picture}"))
        return self

    def host_a_race(self, mode=None, kind="Race friends"):
        """The room is made with its mode, as the form on a game's result makes it."""
        submit = self.goto("/").page.get_by_role("button", name=kind, exact=True)
        if mode:
            submit.evaluate(ADD_MODE_TO_FORM, mode)
        self.press(submit)
        self.sees("1 person is here")
        return self.page.locator("#room-code").inner_text()

    def open_class(self, names, mode="cruncher-combo"):
        code = self.host_a_race(mode, "Start a class room")
        self.paste_list("Name\n" + "\n".join(names)).press("Save")
        self.sees(f"{len(names)} names saved")
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        return code

    def paste_list(self, text):
        self.menu("Class list")
        self.page.get_by_role("textbox").fill(text)
        self.press("Next")
        self.sees("Check the list")
        return self

    def tap_name(self, code, name):
        self.join(code).press(name)
        self.sees(f"You are {name}")
        return self

    def finds(self, name, mark):
        """Wait for a pupil's line in the teacher's register to have this mark."""
        line = self.page.locator(".pupils li", has=self.page.get_by_text(name, exact=True))
        expect(line.locator(".mark")).to_have_text(mark)

    def join(self, code):
        self.goto("/").page.get_by_label("Room code").fill(code)
        self.press("Join")
        expect(self.page.locator("#waiting")).to_be_hidden()
        expect(self.page.locator(":is(#lobby, #race, #finish, #roll-call):visible")).to_be_visible()
        return self

    def rename(self, name):
        self.menu("My name and animal")
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.press("Save")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def submit(self, button, **fields):
        for label, value in fields.items():
            self.page.get_by_label(label).fill(value)
        self.press(button)
        return self

    def sign_up(self, username):
        self.goto("/account/signup").submit("Sign up", Username=username, Password=PASSWORD)
        self.sees("You have an account!")
        return self

    def log_in(self, username, at="/account/login"):
        return self.goto(at).submit("Log in", Username=username, Password=PASSWORD)

    @property
    def id(self):
        return self.page.request.get(f"{self.url}/api/player").json()["player"]["id"]

    def point(self, move):
        match move["do"]:
            case "crunch":
                for number in move["numbers"]:
                    self.press(self.tile(number))
                self.press("Crunch!")
            case "pick":
                if self.page.locator(".moment").is_visible():
                    self.press("Next round")
                self.press(self.page.locator(f"button[data-die='{move['die']}']"))
            case "sum":
                for digit in str(move["total"]):
                    self.press(self.page.locator(".keypad").get_by_text(digit))
                self.press("Hop!")
            case "quit":
                self.press("I Quit")
                self.press("Yes, I quit")
            case word:
                self.press({"roll": "Roll Dice", "pass": "Pass!", "restart": "Restart"}[word])

    def _type(self, move):
        keyboard = self.page.keyboard
        match move["do"]:
            case "crunch":
                keyboard.type(" ".join(map(str, move["numbers"])) + "\n")
            case "pass":
                self.until(self.page.get_by_role("button", name="Pass!").is_enabled)
                keyboard.press("p")
            case "pick":
                keyboard.press(DIE_KEYS[move["die"]])
            case "sum":
                keyboard.type(f"{move['total']}\n")
            case _:
                keyboard.press("Enter")


@contextmanager
def door(browser, url):
    """Yield a function that lets a new person in. Any console error fails the visit."""
    people = []

    def arrive(device=DESKTOP, window_of=None, at=url, **options):
        # Playwright waits for every animation before a tap, so only tests of motion have any.
        options = {"reduced_motion": "reduce"} | options
        context = window_of.context if window_of else browser.new_context(**device | options)
        people.append(Person(context, at, touch=device.get("has_touch", False)))
        return people[-1]

    try:
        yield arrive
        errors = [error for person in people for error in person.unexpected_errors]
        assert not errors, errors
    finally:
        for person in people:
            person.context.close()
