"""A mode's reference player: a sound, simple strategy that vets deals and drives the bots."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Rules, Status


class Reference(NamedTuple):
    #: Takes the rules and a state, and returns a good move.
    choose: Callable[[Any, Any], Move]
    #: Spoils a chosen move the way that a person might.
    blunder: Callable[[Move, Random], Move]
    #: A seed is kept only if `choose` wins on it within this count.
    must_win_within: int
    #: About how long a practised person takes over a move.
    seconds: float


def is_worth_playing(rules: Rules[Any], reference: Reference, dice: Dice) -> bool:
    """Without this test, one Easy deal in ten takes over 40 rolls, nearly all of them passes."""
    state = rules.start(dice)
    while (progress := rules.progress(state)).count <= reference.must_win_within:
        if progress.status is not Status.PLAYING:
            return progress.status is Status.WON
        state, _ = rules.apply(state, reference.choose(rules, state), dice)
    return False
