"""A race that goes on beside other work, in a process of its own, and how long its moves took.

python -m bench.waiting.bystanders URL
"""

import asyncio
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.processes.scripted import Player, RefusedError
from tests.support.processes.servers import ROOT, Dicehop, wait_for

RACERS = 8
PAUSE_SECONDS = 0.15


@dataclass
class Harm:
    """What a job did to the race."""

    longest_ms: float = 0
    refused: int = 0


class Bystanders:
    def __init__(self, log: Path) -> None:
        self._log = log

    @contextmanager
    def watching(self, harm: Harm) -> Iterator[None]:
        """Add to `harm` the moves that were under way during the block."""
        began = time.time()
        yield
        ended = time.time()
        self.wait_until_all_have_moved()
        for _racer, sent, answered, accepted in self._moves():
            if sent < ended and answered > began:
                harm.longest_ms = max(harm.longest_ms, 1000 * (answered - sent))
                harm.refused += not accepted

    def wait_until_all_have_moved(self) -> None:
        now = time.time()
        wait_for(lambda: len({m[0] for m in self._moves() if m[1] > now}) == RACERS, 120)

    def _moves(self) -> list[list[float]]:
        *whole_lines, _rest = self._log.read_text().split("\n")
        return [list(map(float, line.split())) for line in whole_lines]


@contextmanager
def racing_on(server: Dicehop) -> Iterator[Bystanders]:
    log, command = server.folder / "moves", [sys.executable, "-m", __name__, server.url]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, cwd=ROOT) as race:  # noqa: S603
        try:
            bystanders = Bystanders(log)
            bystanders.wait_until_all_have_moved()
            yield bystanders
        finally:
            race.kill()


async def _race(url: str) -> None:
    async with AsyncExitStack() as stack:
        host, *guests = [await stack.enter_async_context(Player(url)) for _ in range(RACERS)]
        code = await host.create("cruncher-hard", deal="fresh")
        await asyncio.gather(*(guest.join(code) for guest in guests))
        await host.ask("room.choose", minutes=60)
        await host.ask("room.start")
        await asyncio.gather(*(_keep_passing(*each) for each in enumerate([host, *guests])))


async def _keep_passing(number: int, racer: Player) -> None:
    game = await racer.race_game()
    while True:
        await asyncio.sleep(random.uniform(0, 2 * PAUSE_SECONDS))  # noqa: S311
        sent, accepted = time.time(), 1
        try:
            game = await racer.move(game, {"do": "pass" if game["seq"] else "roll"})
        except RefusedError:
            accepted = 0
        racer.pushes.clear()
        print(number, sent, time.time(), accepted, flush=True)


if __name__ == "__main__":
    asyncio.run(_race(sys.argv[1]))
