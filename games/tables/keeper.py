"""The thread that loads the tables, and starts a builder for any that is missing or damaged."""

import atexit
from threading import Thread

from games.background import Background
from games.registry import MODES
from games.state.coaches import coaches, tables_folder


def start_keeping_tables() -> None:
    builder = Background("games.tables.builder")
    atexit.register(builder.stop)
    Thread(target=_keep, args=[builder], name="tables", daemon=True).start()


def _keep(builder: Background) -> None:
    def build(mode: str) -> bool:
        return builder.run([tables_folder(), mode], f"Building the coach's table for {mode}")

    for mode in MODES:  # The quick ones are solved here, before a move has to wait for one.
        coaches().get(mode)
    while True:
        files = coaches().files.items()
        whole = [file.load() or (build(mode) and file.load()) for mode, file in files]
        if not builder.pause(went_well=all(whole)):
            return
