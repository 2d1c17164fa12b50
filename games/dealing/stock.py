"""This process's chosen seeds.

They are only ever in its memory, so no other process, restart or backup can deal one again.
"""

from collections.abc import Iterable
from threading import Condition

from games.registry import MODES

SEEDS_A_MODE = 12
KEPT_FOR_THE_DAILY = 1


class Stock:
    def __init__(self, modes: Iterable[str]) -> None:
        self._seeds: dict[str, list[bytes]] = {mode: [] for mode in modes}
        self._changed = Condition()

    def take(self, mode: str, *, for_todays_daily: bool = False) -> bytes | None:
        """Return a seed at once, or None if there is none to spare."""
        with self._changed:
            seeds = self._seeds.get(mode, [])
            if len(seeds) <= (0 if for_todays_daily else KEPT_FOR_THE_DAILY):
                return None
            self._changed.notify()
            return seeds.pop()

    def add(self, mode: str, seed: bytes) -> None:
        with self._changed:
            self._seeds[mode].append(seed)

    def wanted(self, wait_seconds: float | None) -> str | None:
        """Return the mode with the fewest seeds, or None if all stay full for so long."""
        with self._changed:
            return self._changed.wait_for(self._shortest, wait_seconds)

    def _shortest(self) -> str | None:
        short = (mode for mode, seeds in self._seeds.items() if len(seeds) < SEEDS_A_MODE)
        return min(short, key=lambda mode: len(self._seeds[mode]), default=None)


STOCK = Stock(key for key, mode in MODES.items() if mode.panel)
