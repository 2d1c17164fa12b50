"""This installation's coaches, and the thread that keeps their tables in the data folder."""

import logging
import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.refusal import Refusal
from games.coach.coaches import Coaches
from games.coach.contract import Coach
from games.rules.modes import MODES

logger = logging.getLogger(__name__)

CHECK_SECONDS = 1
#: A builder that keeps failing, as on a full disk, is tried less and less often.
LONGEST_WAIT_SECONDS = 60 * 60
LOWEST_PRIORITY = 19


class Preparing(Refusal):
    def __init__(self) -> None:
        message = _("The coach for this game is being prepared. Try again in a minute.")
        super().__init__("coach.preparing", message)


def tables_folder() -> Path:
    return Path(settings.DATA_DIR) / "tables"


@cache
def coaches() -> Coaches:
    return Coaches(tables_folder())


def require_coach(mode: str) -> Coach[Any]:
    if coach := coaches().get(mode):
        return coach
    raise Preparing


def start_keeping_tables() -> None:
    Thread(target=_keep_tables, name="tables", daemon=True).start()


def _keep_tables() -> None:
    for mode in MODES:  # The quick ones are solved here, before a move has to wait for one.
        coaches().get(mode)
    wait = CHECK_SECONDS
    while True:
        files = coaches().files.items()
        whole = [file.load() or (_build(mode) and file.load()) for mode, file in files]
        wait = CHECK_SECONDS if all(whole) else min(LONGEST_WAIT_SECONDS, wait * 3)
        time.sleep(wait)


def _build(mode: str) -> bool:
    try:
        with _start_builder(mode) as builder:
            complaint = builder.stderr.read().strip().rpartition("\n")[2] if builder.stderr else ""
            if builder.wait() == 0:
                return True
    except OSError as error:
        complaint = str(error)
    logger.warning(
        "The coach's table for %s was not built, and will be tried again: %s",
        mode,
        complaint or "its process was killed",
    )
    return False


def _start_builder(mode: str) -> subprocess.Popen[str]:
    builder = subprocess.Popen(  # noqa: S603 - our own interpreter and module
        [sys.executable, "-P", "-m", "games.coach.builder", tables_folder(), mode],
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
