"""Best play in Bunny, solved exactly."""

from fractions import Fraction
from functools import cache
from math import lcm
from random import Random

from games.rules.bunny import DICE, Bunny, BunnyState
from games.rules.moves import Move, Pick, Sum

# With n hops left, every chance is a whole number of (1 / _SCALE ** n)ths, so ties are exact.
_SCALE = lcm(*DICE)


def chance(need: int, hops: int) -> Fraction:
    """Return best play's chance of gaining exactly `need` in exactly `hops`."""
    return Fraction(_ways(need, hops), _SCALE**hops)


def best_die(need: int, hops: int) -> int:
    """Return the die most likely to win the round; on a tie, the larger."""
    return max(DICE, key=lambda die: (_ways_with(die, need, hops), die))


def reference_move(rules: Bunny, state: BunnyState) -> Move:
    if state.rolled:
        return Sum(state.total + state.rolled.value)
    return Pick(best_die(state.goal - state.total, rules.columns - len(state.hops)))


def blunder(move: Move, luck: Random) -> Move:
    """Add up wrongly, or pick any die."""
    return Sum(move.total + 1) if isinstance(move, Sum) else Pick(luck.choice(DICE))


@cache
def _ways(need: int, hops: int) -> int:
    if hops == 0 or need < hops:
        return int(need == hops == 0)
    return max(_ways_with(die, need, hops) for die in DICE)


def _ways_with(die: int, need: int, hops: int) -> int:
    return _SCALE // die * sum(_ways(need - face, hops - 1) for face in range(1, die + 1))
