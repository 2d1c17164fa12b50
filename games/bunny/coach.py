"""Best play in Bunny, solved exactly."""

from fractions import Fraction
from functools import cache
from math import lcm
from random import Random
from typing import Any

from games.bunny.rules import DICE, Bunny, BunnyState, Pick, Restart, Sum
from games.coach.contract import Verdict
from games.engine.moves import Move

# With n hops left, every chance is a whole number of (1 / _SCALE ** n)ths, so ties are exact.
_SCALE = lcm(*DICE)


def chance(need: int, hops: int) -> Fraction:
    """Return best play's chance of gaining exactly `need` in exactly `hops`."""
    return Fraction(_ways(need, hops), _SCALE**hops)


@cache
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


class BunnyCoach:
    def __init__(self, rules: Bunny) -> None:
        self._rules = rules

    def best(self, state: BunnyState) -> Move:
        return reference_move(self._rules, state)

    def options(self, state: BunnyState) -> list[Move]:
        return [Pick(die) for die in DICE]

    def judge(self, state: BunnyState, move: Move) -> Verdict | None:
        if not isinstance(move, Pick | Restart):
            return None
        need, hops = state.goal - state.total, self._rules.columns - len(state.hops)
        if not (most := _ways(need, hops)):
            return Verdict(move, 0, 0, {"reason": "hopeless"})

        ways = _ways_with(move.die, need, hops) if isinstance(move, Pick) else 0
        best = move if ways == most else Pick(best_die(need, hops))
        whole = _SCALE**hops
        cost = (most - ways) / whole
        why = _why(move, best, need, hops)
        why |= {"need": need, "hops": hops, "best_chance": most / whole, "chance": ways / whole}
        # Losing a round costs the rounds that a fresh start takes: one over its chance.
        return Verdict(best, cost, cost / chance(state.goal, self._rules.columns), why)


def _why(chosen: Move, best: Move, need: int, hops: int) -> dict[str, Any]:
    if not (isinstance(chosen, Pick) and isinstance(best, Pick)):
        return {"reason": "gave_up"}
    if hops == 1:
        return {"reason": "last_hop"}
    if chosen == best:
        return {"reason": "best_chance"}
    if chosen.die < best.die:
        return {"reason": "too_small"}
    # Every later hop adds at least 1.
    return {"reason": "too_big", "ruinous_faces": max(0, chosen.die - (need - (hops - 1)))}


@cache
def _ways(need: int, hops: int) -> int:
    if hops == 0 or need < hops:
        return int(need == hops == 0)
    return max(_ways_with(die, need, hops) for die in DICE)


@cache
def _ways_with(die: int, need: int, hops: int) -> int:
    return _SCALE // die * sum(_ways(need - face, hops - 1) for face in range(1, die + 1))
