"""What Hard's table costs to build, and a review to make. It runs in this process."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

import psutil

from bench.figures import number, print_table
from games.coach.bots import play_as_bot
from games.coach.review import review
from games.engine.dice import Dice
from games.registry import MODES
from games.state.coaches import Coaches

LARGEST = "cruncher-hard"


def build_table(folder: Path) -> list[str]:
    began, peak = time.monotonic(), 0
    command = [sys.executable, "-m", "games.tables.builder", folder, LARGEST]
    with psutil.Popen(command, stdin=subprocess.PIPE) as builder:
        while builder.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, builder.memory_info().rss)
            time.sleep(0.02)
    return ["Building Hard's table", f"{number(time.monotonic() - began)} s, {peak / 1e6:.0f} MB"]


def coach(folder: Path, games: int) -> None:
    folder.mkdir()
    rows, coaches = [build_table(folder)], Coaches(folder)
    coaches.files[LARGEST].load()
    for mode, spec in MODES.items():
        rules, reference = spec.rules, spec.reference
        luck, times, judge = Random(0), [], coaches.get(mode)  # noqa: S311
        if judge is None:
            raise RuntimeError(f"The table for {mode} was not built.")
        for dice in (Dice(luck.randbytes(32)) for _ in range(games)):
            moves = [move for _ms, move in play_as_bot(rules, reference, dice, 2, luck, None)]
            began = time.perf_counter()
            review(rules, dice, judge, moves)
            times.append(1000 * (time.perf_counter() - began))
        rows.append([f"Judging a game of `{mode}`", f"{number(median(times))} ms"])
    print_table("The coach", ["Job", "Cost"], rows)
