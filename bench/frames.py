"""How smoothly the big screen draws a race, in Chromium with its CPU slowed four times."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from random import Random
from statistics import quantiles
from typing import Any

from playwright.async_api import Page, async_playwright

from bench.figures import number, print_table, ratio
from tests.support.processes import programs
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop

SLOWDOWN = 4
#: A pause of three frames at 60 Hz, which the eye sees as a jerk.
JERK_MS = 50
SECONDS_A_MOVE = (2, 5)
BAD_PASSES = 0.08

TIME_THE_FRAMES = """(ms) => new Promise((resolve) => {
    const times = [];
    const note = (now) => {
        times.push(now);
        if (now - times[0] < ms) requestAnimationFrame(note);
        else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(note);
})"""


class Runner(Player):
    """It keeps no track of its rivals, which would take CPU from the browser."""

    def _take(self, message: dict[str, Any]) -> None:
        if message.get("push") != "rows":
            super()._take(message)
            self.pushes.clear()

    async def run(self, game: dict[str, Any], luck: Random) -> None:
        while game["status"] == "playing":
            await asyncio.sleep(luck.uniform(*SECONDS_A_MOVE))
            is_careless = game["seq"] and luck.random() < BAD_PASSES
            game = await self.move(game, {"do": "pass"} if is_careless else None)


async def _frames_in_a_race(url: str, page: Page, size: int, seconds: float) -> list[float]:
    async with AsyncExitStack() as stack:
        runners = [await stack.enter_async_context(Runner(url)) for _ in range(size)]
        code = await runners[0].create("cruncher-easy", deal="fresh")
        await asyncio.gather(*(runner.join(code) for runner in runners))
        await page.goto(f"{url}/r/{code}/screen")
        await page.get_by_role("button", name="Turn sound on").click()
        await runners[0].ask("room.start")
        games = await asyncio.gather(*(runner.race_game() for runner in runners))
        await page.locator(".lanes").wait_for()

        luck = Random(size)  # noqa: S311
        racing = asyncio.gather(*map(Runner.run, runners, games, [luck] * size))
        gaps: list[float] = await page.evaluate(TIME_THE_FRAMES, 1000 * seconds)
        racing.cancel()
        await asyncio.gather(racing, return_exceptions=True)
        return gaps


async def _measure(url: str, sizes: Sequence[int], seconds: float) -> list[list[float]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=programs.chromium())
        page = await browser.new_page(viewport={"width": 1920, "height": 1080})
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        return [await _frames_in_a_race(url, page, size, seconds) for size in sizes]


def frames(sizes: Sequence[int], seconds: float) -> None:
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server:
        races = asyncio.run(_measure(server.url, sizes, seconds))
    rates = [1000 * len(gaps) / sum(gaps) for gaps in races]
    rows = [
        [
            str(size),
            number(rate),
            ratio(rate, rates[0]),
            number(quantiles(gaps, n=20)[-1]),
            number(max(gaps)),
            f"{sum(gap > JERK_MS + 1 for gap in gaps) / len(gaps):.1%}",
        ]
        for size, rate, gaps in zip(sizes, rates, races, strict=True)
    ]
    header = ["Racers", "Frames a second", f"Against {sizes[0]}", "95th percentile, ms"]
    print_table("The big screen", [*header, "Longest, ms", f"Over {JERK_MS} ms"], rows)
