"""Number Cruncher's guided first games. Each shows its modes' signs, the faces and a pass."""

from games.cruncher.rules import Crunch, Cruncher, Pass, Roll
from games.engine.guide import Guide
from games.engine.moves import Move


def _guide(rules: Cruncher, *turns: tuple[tuple[int, int], Move]) -> Guide:
    rolls = [face for faces, _move in turns for face in faces]
    return Guide(rules, rolls, [Roll(), *(move for _faces, move in turns)])


STARTER_GUIDE = _guide(
    Cruncher(dice=2, highest=4, signs="+−"),
    ((2, 1), Crunch((3,))),
    ((6, 2), Crunch((4,))),
    ((1, 2), Crunch((1, 2))),
    ((4, 1), Pass()),
    ((3, 3), Crunch((0,))),
)

GUIDE = _guide(
    Cruncher(dice=2, highest=5),
    ((2, 3), Crunch((5,))),
    ((4, 1), Crunch((4,))),
    ((6, 2), Crunch((3,))),
    ((1, 2), Crunch((1, 2))),
    ((3, 2), Pass()),
    ((3, 3), Crunch((0,))),
)
