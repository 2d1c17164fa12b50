"""A process that answers each mode named on its standard input with a chosen seed, in hex.

    python -m games.dealing.chooser TABLES_FOLDER

It ends when its standard input closes, so it cannot outlive the server that started it.
"""

import secrets
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from games.coach.panel import choose_seed
from games.engine.dice import SEED_BYTES, Dice
from games.registry import MODES
from games.state.coaches import Coaches


def chosen_seed(
    key: str, coaches: Coaches, random_bytes: Callable[[int], bytes] = secrets.token_bytes
) -> bytes:
    """While the mode has no table, its reference player stands in for best play."""
    mode = MODES[key]
    if mode.panel is None:
        raise ValueError(f"{key} has no panel.")
    if key in coaches.files:
        coaches.files[key].load()
    coach = coaches.get(key)
    best = coach.best if coach else partial(mode.reference.choose, mode.rules)
    seeds = iter(partial(random_bytes, SEED_BYTES), None)
    vetted = (seed for seed in seeds if mode.is_worth_playing(Dice(seed)))
    luck = Random(random_bytes(SEED_BYTES))  # noqa: S311 - it only moves the modelled players
    return choose_seed(mode.rules, mode.panel, best, vetted, luck)


def main(folder: Path) -> None:
    coaches = Coaches(folder)
    for line in sys.stdin:
        print(chosen_seed(line.strip(), coaches).hex(), flush=True)  # noqa: T201


if __name__ == "__main__":
    main(Path(sys.argv[1]))
