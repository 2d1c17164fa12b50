"""The modelled players of Number Cruncher, by whom its deals are chosen."""

from functools import partial
from random import Random

from games.coach.panel import Panel
from games.cruncher.rules import Crunch, Cruncher, CruncherState, Pass, Roll
from games.engine.moves import Move

#: What the share of throws with no move weighs, against 1 for finishing behind best play.
COST_OF_NO_MOVES = 2


def any_move(rules: Cruncher, state: CruncherState, luck: Random, *, overlooks: float) -> Move:
    """Overlook each move with the given chance, and pick any of the rest."""
    if not state.throws:
        return Roll()
    options = rules.options(state.faces, state.open)
    seen = [option.numbers for option in options if luck.random() >= overlooks]
    if not seen:
        return Pass()
    if not rules.combo:
        return Crunch(luck.choice(seen))
    taken = luck.randrange(1, 1 << len(seen))
    return Crunch(tuple(number for bit, (number,) in enumerate(seen) if taken >> bit & 1))


def _merit(end: CruncherState, par: int) -> float:
    return (end.count > par) - COST_OF_NO_MOVES * end.good_passes / end.throws


_CARELESS, _HASTY = (partial(any_move, overlooks=chance) for chance in (0, 0.2))
PANEL = Panel([_CARELESS, _CARELESS, _CARELESS, _HASTY], _merit, seeds=50)
