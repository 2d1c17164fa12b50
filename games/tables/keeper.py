"""The thread that loads the tables, and starts a builder for any that is missing or damaged."""

import atexit
import logging
import os
import subprocess
import sys
from threading import Event, Lock, Thread

from games.registry import MODES
from games.state.coaches import coaches, tables_folder

logger = logging.getLogger(__name__)

CHECK_SECONDS = 1
#: A builder that keeps failing, as on a full disk, is tried less and less often.
LONGEST_WAIT_SECONDS = 60 * 60
LOWEST_PRIORITY = 19


def start_keeping_tables() -> None:
    keeper = TableKeeper()
    atexit.register(keeper.stop)
    Thread(target=keeper.keep, name="tables", daemon=True).start()


class TableKeeper:
    def __init__(self) -> None:
        self._stopped = Event()
        self._starting = Lock()
        self._builder: subprocess.Popen[str] | None = None

    def keep(self) -> None:
        for mode in MODES:  # The quick ones are solved here, before a move has to wait for one.
            coaches().get(mode)
        wait = CHECK_SECONDS
        while not self._stopped.is_set():
            files = coaches().files.items()
            whole = [file.load() or (self._build(mode) and file.load()) for mode, file in files]
            wait = CHECK_SECONDS if all(whole) else min(LONGEST_WAIT_SECONDS, wait * 3)
            self._stopped.wait(wait)

    def stop(self) -> None:
        """Kill any builder, so that nothing writes to the data folder after the server stops."""
        with self._starting:
            self._stopped.set()
        if self._builder:
            self._builder.kill()
            self._builder.wait()

    def _build(self, mode: str) -> bool:
        try:
            with self._starting:
                if self._stopped.is_set():
                    return False
                self._builder = builder = _start_builder(mode)
            with builder:
                said = builder.stderr.read() if builder.stderr else ""
                if builder.wait() == 0:
                    return True
            complaint = said.strip().rpartition("\n")[2] or "its process was killed"
        except OSError as error:
            complaint = str(error)
        if not self._stopped.is_set():
            logger.warning(
                "The coach's table for %s was not built, and will be tried again: %s",
                mode,
                complaint,
            )
        return False


def _start_builder(mode: str) -> subprocess.Popen[str]:
    builder = subprocess.Popen(  # noqa: S603 - our own interpreter and module
        [sys.executable, "-P", "-m", "games.tables.builder", tables_folder(), mode],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # Ctrl+C is for the server, which takes the builder with it.
        start_new_session=True,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, builder.pid, LOWEST_PRIORITY)
    return builder
