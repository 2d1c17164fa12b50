"""The table of modes. A mode is one game at one difficulty."""

from typing import Any

from games.rules.bunny import Bunny
from games.rules.contract import Rules
from games.rules.cruncher import Cruncher

MODES: dict[str, Rules[Any]] = {
    "cruncher-easy": Cruncher(dice=2, highest=12),
    "cruncher-hard": Cruncher(dice=3, highest=23),
    "cruncher-combo": Cruncher(dice=2, highest=12, combo=True),
    "bunny-1": Bunny(goals=range(10, 21), columns=4),
    "bunny-2": Bunny(goals=range(20, 51), columns=8),
    "bunny-3": Bunny(goals=range(50, 101), columns=15),
}
