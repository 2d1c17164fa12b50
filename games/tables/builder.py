"""A process that solves one large mode, writes its table and ends.

    python -m games.tables.builder FOLDER MODE

It ends early if its standard input closes, so it cannot outlive the server that started it.
"""

import os
import sys
from pathlib import Path
from threading import Thread
from typing import cast

from core.files import FileLock
from games.registry import MODES
from games.spec import TableCoach
from games.tables.file import TableFile

PATIENCE_SECONDS = 24 * 60 * 60


def build(folder: Path, mode: str) -> None:
    """Write the table unless it is already whole. Builders that start together take a lock."""
    coach = cast(TableCoach, MODES[mode].coach)
    file = TableFile.of(folder, mode, coach.length)
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "building.lock", wait_seconds=PATIENCE_SECONDS):
        if not file.load():
            file.write(coach.solve())


def _end_with_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    Thread(target=_end_with_input, daemon=True).start()
    build(Path(sys.argv[1]), sys.argv[2])
