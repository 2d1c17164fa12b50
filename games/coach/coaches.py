"""The coach of each mode."""

from functools import cache
from pathlib import Path
from typing import Any

from games.coach.bunny import BunnyCoach
from games.coach.contract import Coach
from games.coach.cruncher import CruncherCoach
from games.coach.grids import solve
from games.coach.table_file import TableFile
from games.rules.bunny import Bunny
from games.rules.cruncher import Cruncher
from games.rules.modes import MODES

#: A grid up to this size is solved in a blink. A larger one is solved once, and kept in a file.
LARGEST_QUICK_GRID = 16


class Coaches:
    def __init__(self, folder: Path) -> None:
        self.files = {
            mode: TableFile(folder / f"{mode}.table", 1 << rules.size)
            for mode, rules in MODES.items()
            if isinstance(rules, Cruncher) and rules.size > LARGEST_QUICK_GRID
        }

    def get(self, mode: str) -> Coach[Any] | None:
        """Return the mode's coach, or None while its table is not loaded."""
        rules = MODES[mode]
        if isinstance(rules, Cruncher) and mode in self.files:
            table = self.files[mode].table()
            return None if table is None else CruncherCoach(rules, table)
        return _quick_coach(mode)


@cache
def _quick_coach(mode: str) -> Coach[Any]:
    match rules := MODES[mode]:
        case Cruncher():
            return CruncherCoach(rules, solve(rules))
        case Bunny():
            return BunnyCoach(rules)
    raise LookupError(mode)
