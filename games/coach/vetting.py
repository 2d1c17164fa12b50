"""Keeps only the seeds on which a reference player does well.

Unchecked, one Easy deal in ten takes over 40 rolls, nearly all of them passes.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from games.coach import bunny, cruncher
from games.rules.contract import Status
from games.rules.dice import Dice
from games.rules.modes import MODES
from games.rules.moves import Move


class Reference(NamedTuple):
    choose: Callable[[Any, Any], Move]
    #: Spoils a chosen move the way that a person might.
    blunder: Callable[[Move, Random], Move]
    must_win_within: int


REFERENCES = {
    "cruncher-easy": Reference(cruncher.reference_move, cruncher.blunder, must_win_within=20),
    "cruncher-hard": Reference(cruncher.reference_move, cruncher.blunder, must_win_within=25),
    "cruncher-combo": Reference(cruncher.reference_move, cruncher.blunder, must_win_within=16),
    "bunny-1": Reference(bunny.reference_move, bunny.blunder, must_win_within=3),
    "bunny-2": Reference(bunny.reference_move, bunny.blunder, must_win_within=3),
    "bunny-3": Reference(bunny.reference_move, bunny.blunder, must_win_within=3),
}


def is_worth_playing(mode: str, dice: Dice) -> bool:
    rules, reference = MODES[mode], REFERENCES[mode]
    state = rules.start(dice)
    while (progress := rules.progress(state)).count <= reference.must_win_within:
        if progress.status is not Status.PLAYING:
            return progress.status is Status.WON
        state, _ = rules.apply(state, reference.choose(rules, state), dice)
    return False
