"""The modelled players of Bunny, by whom its deals are chosen."""

from functools import cache, partial
from random import Random

from games.bunny.rules import DICE, Bunny, BunnyState, Pick, Restart, Sum
from games.coach.panel import Panel
from games.engine.moves import Move

#: What a long game weighs, against 1 for finishing behind best play.
COST_OF_DRAGGING = 0.8
#: Par 1 is the hardest to match, so without this nine deals in ten would have it.
BONUS_FOR_VARIETY = 0.11


def rule_of_thumb(rules: Bunny, state: BunnyState, luck: Random, *, strays: float) -> Move:
    """Follow the rule of thumb, but pick any die with the given chance."""
    if state.rolled:
        return Sum(state.total + state.rolled.value)
    need, hops = state.goal - state.total, rules.columns - len(state.hops)
    if need < hops:
        return Restart()
    return Pick(luck.choice(DICE) if luck.random() < strays else _likely_die(need, hops))


@cache
def _likely_die(need: int, hops: int) -> int:
    """The die whose average is nearest to what each hop needs, or the smallest that can land."""
    if hops == 1:
        return min((die for die in DICE if die >= need), default=max(DICE))
    return min(DICE, key=lambda die: abs((die + 1) * hops - 2 * need))


def panel(drags_after: int) -> Panel:
    def merit(end: BunnyState, par: int) -> float:
        drags = end.round > drags_after
        return (end.round > par) - COST_OF_DRAGGING * drags + BONUS_FOR_VARIETY * (par > 1)

    careless, careful = (partial(rule_of_thumb, strays=chance) for chance in (0.25, 0.1))
    return Panel([careless, careless, careless, careful], merit, seeds=30)
