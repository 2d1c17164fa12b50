"""A good, simple way to play Number Cruncher: take the rarest numbers first."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from games.cruncher.arithmetic import results
from games.cruncher.rules import SIDES, Crunch, Cruncher, CruncherState, Pass, Roll
from games.engine.moves import Move


@cache
def frequencies(rules: Cruncher) -> Counter[int]:
    """Count, for each number, the throws that have it as a result."""
    throws = product(range(1, SIDES + 1), repeat=rules.dice)
    return Counter(number for faces in throws for number in results(faces, rules.signs))


def reference_move(rules: Cruncher, state: CruncherState) -> Move:
    if not state.throws:
        return Roll()
    choices = [option.numbers for option in rules.options(state.faces, state.open)]
    if not choices:
        return Pass()
    if rules.combo:
        return Crunch(tuple(number for numbers in choices for number in numbers))

    frequency = frequencies(rules)

    def rarity(numbers: tuple[int, ...]) -> tuple[Fraction, int]:
        return sum((Fraction(1, frequency[n]) for n in numbers), Fraction()), max(numbers)

    return Crunch(max(choices, key=rarity))


def blunder(move: Move, luck: Random) -> Move:
    """Overlook a move."""
    return Pass() if isinstance(move, Crunch) else move
