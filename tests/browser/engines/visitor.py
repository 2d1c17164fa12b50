"""A person at a browser that Selenium drives. It clicks and types for real."""

import os
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

from tests.support.processes.servers import wait_for
from tests.support.strategy import good_move

PHONE, WIDE, PROJECTOR = (360, 640), (1280, 800), (1920, 1080)

#: Selenium waits for nothing, so this gives a control only once a click is sure to reach it.
READY_CONTROL = """
const [selector, label] = arguments;
const isNamed = (one) =>
    !label || [one.getAttribute("aria-label"), one.innerText.trim()].includes(label);
const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
const control = [...within.querySelectorAll(selector)].find(
    (one) => one.getClientRects().length && isNamed(one));
if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;
control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
const { x, y, width, height } = control.getBoundingClientRect();
const isMoving = document.getAnimations().some(({ effect, playState }) =>
    playState === "running" && effect.target.contains(control) &&
    effect.getComputedTiming().endTime < Infinity);
const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
return isOnTop && !isMoving ? control : null;
"""
IS_STILL = """return document.getAnimations().every(({ effect, playState }) =>
    playState !== "running" || effect.getComputedTiming().endTime === Infinity)"""
BUTTONS = {"roll": "Roll Dice", "pass": "Pass!", "restart": "Restart"}


class Visitor:
    def __init__(self, browser, engine, url):
        self.browser, self.engine, self.url = browser, engine, url

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def goto(self, path):
        with self.loading():
            self.browser.get(self.url + path)
        return self

    @contextmanager
    def loading(self):
        """The block leads to another page. Wait until that has loaded."""

        def has_loaded():
            with suppress(WebDriverException):  # The old page went while it was being asked.
                return self.run("return !window.isLeft && document.readyState === 'complete'")

        self.run("window.isLeft = true")
        yield
        wait_for(has_loaded, what="the next page")

    def resize(self, size):
        """Give the page this size. WebKit's toolbar keeps its window about 450 pixels wide."""
        width, height = size
        if self.engine == "firefox":
            self.browser.browsing_context.set_viewport(
                self.browser.current_window_handle, {"width": width, "height": height}
            )
        else:
            toolbar = self.run("return outerHeight - innerHeight")
            self.browser.set_window_size(width, height + toolbar)

    def control(self, selector, label=""):
        return wait_for(lambda: self.run(READY_CONTROL, selector, label), what=label or selector)

    def press(self, label="", selector="button, a"):
        self.control(selector, label).click()

    def type(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def select(self, value):
        """Pick from whichever list offers `value`."""
        option = self.browser.find_element("css selector", f"dialog option[value='{value}']")
        Select(option.find_element("xpath", "..")).select_by_value(value)

    def texts(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((one) => one.getClientRects().length).map((one) => one.innerText)"""
        return self.run(script, selector)

    def sees(self, text, within="body"):
        wait_for(lambda: any(text in each for each in self.texts(within)), what=repr(text))

    @property
    def game(self):
        """The latest state of the game that the page was sent."""
        return wait_for(lambda: self.run("return window.spiedGame"), what="a game")

    def take_errors(self):
        script = """const errors = sessionStorage.spiedErrors ?? "";
            sessionStorage.removeItem("spiedErrors");
            return errors"""
        return self.run(script).splitlines()

    def play(self, until=lambda game: False):
        while (game := self.game)["status"] == "playing" and not until(game):
            self.point(good_move(game))
            self.await_move(game["seq"] + 1)

    def await_move(self, seq):
        script = "return spiedGame.seq >= arguments[0] && !document.querySelector('[aria-busy]')"
        wait_for(lambda: self.run(script, seq), what=f"move {seq} to be drawn")

    def point(self, move):
        match move["do"]:
            case "crunch":
                for number in move["numbers"]:
                    self.press(str(number), ".tiles .tile")
                self.press("Crunch!")
            case "pick":
                if self.texts(".moment"):
                    self.press("Next round")
                self.press(selector=f"button[data-die='{move['die']}']")
            case "sum":
                for digit in str(move["total"]):
                    self.press(digit, ".keypad button")
                self.press("Hop!")
            case word:
                self.press(BUTTONS[word])

    def picture(self, name, sizes=(WIDE, PHONE)):
        """Save the page at each size, if scripts/screenshots has named a folder for it."""
        if not (root := os.environ.get("SCREENSHOTS")):
            return
        folder = Path(root, self.engine)
        folder.mkdir(parents=True, exist_ok=True)
        for size in sizes:
            self.resize(size)
            self.browser.execute_async_script("requestAnimationFrame(arguments[0])")
            wait_for(lambda: self.run(IS_STILL), what="the page to be still")
            self.browser.save_screenshot(folder / f"{name}-{size[0]}.png")
