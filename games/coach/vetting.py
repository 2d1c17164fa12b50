"""Keeps only the seeds on which a reference player does well.

Unchecked, one Easy deal in ten takes over 40 rolls, nearly all of them passes.
"""

from games.coach.references import REFERENCES
from games.rules.contract import Status
from games.rules.dice import Dice
from games.rules.modes import MODES


def is_worth_playing(mode: str, dice: Dice) -> bool:
    rules, reference = MODES[mode], REFERENCES[mode]
    state = rules.start(dice)
    while (progress := rules.progress(state)).count <= reference.must_win_within:
        if progress.status is not Status.PLAYING:
            return progress.status is Status.WON
        state, _ = rules.apply(state, reference.choose(rules, state), dice)
    return False
