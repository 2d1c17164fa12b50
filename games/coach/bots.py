"""A whole game, played the way a person might. Each move is chosen from the state alone."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.coach.references import REFERENCES
from games.rules.contract import Status
from games.rules.dice import Dice
from games.rules.modes import MODES
from games.rules.moves import Move, Quit

MOST_MOVES = 600


class Character(NamedTuple):
    blunders: float
    slowness: float


CHARACTERS = {
    1: Character(blunders=0.25, slowness=2.2),
    2: Character(blunders=0.08, slowness=1.5),
    3: Character(blunders=0, slowness=1),
}


def play_as_bot(mode: str, dice: Dice, strength: int, luck: Random) -> Iterator[tuple[int, Move]]:
    """Yield each move, with the milliseconds from the start at which it is made."""
    rules, reference, character = MODES[mode], REFERENCES[mode], CHARACTERS[strength]
    state, seconds = rules.start(dice), 0.0
    for number in range(1, MOST_MOVES + 1):
        move = reference.choose(rules, state) if number < MOST_MOVES else Quit()
        if luck.random() < character.blunders and number < MOST_MOVES:
            move = reference.blunder(move, luck)
        thought = reference.seconds * character.slowness if number > 1 else 1.5
        seconds += thought * luck.uniform(0.6, 1.4)
        yield round(seconds * 1000), move
        state, _ = rules.apply(state, move, dice)
        if rules.progress(state).status is not Status.PLAYING:
            return
