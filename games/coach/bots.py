"""A whole game, played the way a person might. Each move is chosen from the state alone."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from games.coach.contract import Coach
from games.coach.reference_player import Reference
from games.engine.dice import Dice
from games.engine.moves import Move, Quit
from games.engine.rules import Rules, Status

MOST_MOVES = 600


class Skill(NamedTuple):
    blunders: float
    slowness: float
    is_perfect: bool = False


SKILLS = {
    1: Skill(blunders=0.25, slowness=2.2),
    2: Skill(blunders=0.08, slowness=1.5),
    3: Skill(blunders=0, slowness=1, is_perfect=True),
}


def play_as_bot(
    rules: Rules[Any],
    reference: Reference,
    dice: Dice,
    strength: int,
    luck: Random,
    coach: Coach[Any] | None,
) -> Iterator[tuple[int, Move]]:
    """Yield each move, with the milliseconds from the start at which it is made.

    While the mode has no coach, the perfect bot makes do with the reference player.
    """
    skill = SKILLS[strength]
    state, seconds = rules.start(dice), 0.0
    for number in range(1, MOST_MOVES + 1):
        perfect = coach and skill.is_perfect and coach.best(state)
        move = perfect or reference.choose(rules, state)
        if number == MOST_MOVES:
            move = Quit()
        elif luck.random() < skill.blunders:
            move = reference.blunder(move, luck)
        thought = reference.seconds * skill.slowness if number > 1 else 1.5
        seconds += thought * luck.uniform(0.6, 1.4)
        yield round(seconds * 1000), move
        state, _ = rules.apply(state, move, dice)
        if rules.progress(state).status is not Status.PLAYING:
            return
