"""Chosen deals against plain ones, as two real servers hand them out at one a second."""

import asyncio
import sqlite3
import time
from contextlib import closing
from math import ceil
from pathlib import Path
from statistics import median

from bench.figures import number, print_table, verdict
from bench.judges import Quality, judge
from bench.load import cpu_seconds
from bench.servers import family
from games.registry import MODES
from games.state.coaches import Coaches
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop

GAMES_A_JUDGE = 20
LEAST_BEATEN = 0.8
#: The most that each figure may be. A mode that is not here has no targets.
LIMITS: dict[str, dict[str, float]] = {
    "cruncher-easy": {"no_move": 0.33, "long_game": 42},
    "bunny-1": {"long_game": 4, "commonest_par": 0.8},
    "bunny-2": {"long_game": 5, "commonest_par": 0.8},
    "bunny-3": {"long_game": 7, "commonest_par": 0.8},
}


def deals(deals_a_mode: int, rest_seconds: float) -> None:
    """The first deals are asked for `rest_seconds` after the start, and idleness is timed last."""
    plain, chosen = (
        Dicehop(DICEHOP_CHOOSE_DEALS=switch, DICEHOP_RATE_LIMITS="off") for switch in ("off", "on")
    )
    with plain, chosen:
        servers = [plain, chosen]
        time.sleep(rest_seconds)
        spent = [_cpu_seconds(server) for server in servers]
        waits = asyncio.run(_ask_both(servers, deals_a_mode))
        time.sleep(rest_seconds)
        busy = [_cpu_seconds(server) for server in servers]
        memory = [sum(each.memory_full_info().uss for each in family(s)) for s in servers]
        time.sleep(rest_seconds)
        idle = [_cpu_seconds(server) - then for server, then in zip(servers, busy, strict=True)]
        _print_quality(servers, plain.data_dir / "tables")

    costs = {
        "Starting a game, median ms": [median(ms) for ms in waits],
        "Starting a game, ms at p99": [sorted(ms)[ceil(0.99 * len(ms)) - 1] for ms in waits],
        "CPU for each deal, ms": [
            1000 * (after - before) / len(waits[0])
            for before, after in zip(spent, busy, strict=True)
        ],
        "CPU when idle, ms a second": [1000 * seconds / rest_seconds for seconds in idle],
        "Memory while dealing, MB": [size / 1e6 for size in memory],
    }
    rows = [[name, *map(number, both)] for name, both in costs.items()]
    print_table("What choosing costs", ["Figure", "Plain", "Chosen"], rows)


def _cpu_seconds(server: Dicehop) -> float:
    return cpu_seconds(family(server))


async def _ask_both(servers: list[Dicehop], deals_a_mode: int) -> list[list[float]]:
    """Half a second apart, so that neither server's work is in the other's times."""
    askers = (_ask(server, deals_a_mode, index / 2) for index, server in enumerate(servers))
    return await asyncio.gather(*askers)


async def _ask(server: Dicehop, deals_a_mode: int, delay: float) -> list[float]:
    """Ask for all of one mode's deals before the next's, which is hardest on its stock."""
    waits = []
    async with Player(server.url) as player:
        first = time.monotonic() + delay
        for second, mode in enumerate(mode for mode in MODES for _ in range(deals_a_mode)):
            await asyncio.sleep(first + second - time.monotonic())
            began = time.perf_counter()
            await player.start(mode)
            waits.append(1000 * (time.perf_counter() - began))
    return waits


def _seeds_of(server: Dicehop, mode: str) -> list[bytes]:
    with closing(sqlite3.connect(server.data_dir / "dicehop.sqlite3")) as database:
        rows = database.execute("SELECT seed FROM games_deal WHERE mode = ?", [mode])
        return [seed for (seed,) in rows]


def _print_quality(servers: list[Dicehop], tables: Path) -> None:
    coaches, rows = Coaches(tables), []
    for file in coaches.files.values():
        file.load()
    for key, mode in MODES.items():
        if (coach := coaches.get(key)) is None:
            raise RuntimeError(f"The table for {key} was not built.")
        plain, chosen = (judge(mode, coach, _seeds_of(s, key), GAMES_A_JUDGE) for s in servers)
        cells = (_cell(*both) for both in zip(plain, chosen, strict=True))
        rows.append([f"`{key}`", *cells, verdict(_is_met(key, chosen)) if key in LIMITS else ""])
    header = ["Mode", "Best play wins", "No move", "A long game", "Commonest par", "Met"]
    print_table("Deals, plain → chosen", header, rows)


def _cell(plain: float | None, chosen: float | None) -> str:
    if plain is None:
        return ""
    return f"{plain} → {chosen}" if isinstance(plain, int) else f"{plain:.0%} → {chosen:.0%}"


def _is_met(mode: str, quality: Quality) -> bool:
    within = (getattr(quality, figure) <= most for figure, most in LIMITS[mode].items())
    return quality.beaten >= LEAST_BEATEN and all(within)
