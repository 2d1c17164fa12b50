"""The coach of each mode in this process. One that needs a table is missing until it is built."""

from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from games.coach.contract import Coach
from games.registry import MODES
from games.spec import TableCoach
from games.tables.file import TableFile


class Preparing(Refusal):
    def __init__(self) -> None:
        message = _("The coach for this game is being prepared. Try again in a minute.")
        super().__init__(Code.COACH_PREPARING, message)


class Coaches:
    def __init__(self, folder: Path) -> None:
        self.files = {
            key: TableFile.of(folder, key, mode.coach.length)
            for key, mode in MODES.items()
            if isinstance(mode.coach, TableCoach)
        }
        self._quick: dict[str, Coach[Any]] = {}

    def get(self, mode: str) -> Coach[Any] | None:
        """Return the mode's coach, or None while its table is not loaded."""
        coach = MODES[mode].coach
        if isinstance(coach, TableCoach):
            table = self.files[mode].table()
            return None if table is None else coach.make(table)
        if mode not in self._quick:
            self._quick[mode] = coach()
        return self._quick[mode]


def tables_folder() -> Path:
    return Path(settings.DATA_DIR) / "tables"


@cache
def coaches() -> Coaches:
    return Coaches(tables_folder())


def require_coach(mode: str) -> Coach[Any]:
    if coach := coaches().get(mode):
        return coach
    raise Preparing
