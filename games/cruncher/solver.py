"""Number Cruncher solved exactly: the rolls that best play expects to need, for every grid.

A grid is a bit mask of its open numbers, and indexes the table.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cruncher.rules import SIDES, Cruncher
from games.tables.file import Table

#: Few enough grids at a time for the working arrays to stay in the processor's cache.
CHUNK = 8192


class Throw(NamedTuple):
    """Faces in any order, with the moves that they offer on a full grid."""

    ways: int
    moves: tuple[int, ...]


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def numbers_in(mask: int) -> tuple[int, ...]:
    return tuple(number for number in range(mask.bit_length()) if mask >> number & 1)


@cache
def throws_of(rules: Cruncher) -> dict[tuple[int, ...], Throw]:
    """Map each throw's sorted faces to what it offers."""
    every = product(range(1, SIDES + 1), repeat=rules.dice)
    throws = {}
    for faces, ways in Counter(tuple(sorted(faces)) for faces in every).items():
        moves = [mask_of(o.numbers) for o in rules.options(faces, tuple(range(rules.size)))]
        if rules.combo:
            sizes = range(1, len(moves) + 1)
            moves = [sum(together) for size in sizes for together in combinations(moves, size)]
        throws[faces] = Throw(ways, tuple(moves))
    return throws


def solve(rules: Cruncher) -> Table:
    """Fill the table in layers, the emptiest grids first, since a crunch leads only to those."""
    throws = [throw for throw in throws_of(rules).values() if throw.moves]
    open_counts = np.bitwise_count(np.arange(1 << rules.size, dtype=np.uint32))
    table = np.zeros(len(open_counts), np.float32)
    for open_count in range(1, rules.size + 1):
        layer = np.flatnonzero(open_counts == open_count)
        for start in range(0, len(layer), CHUNK):
            grids = layer[start : start + CHUNK]
            table[grids] = _expected_rolls(grids, table, throws, SIDES**rules.dice)
    return table


def _expected_rolls(
    grids: NDArray[np.intp], table: Table, throws: list[Throw], all_ways: int
) -> NDArray[np.float64]:
    """A throw with no move is passed and leaves the same grid, so it drops out of the average.

    A bad pass is never the best move, which a test checks against the finished tables.
    """
    never = np.float32(np.inf)
    after = {
        move: np.where(grids & move == move, table[grids & ~move], never)
        for move in {move for throw in throws for move in throw.moves}
    }
    rolls = np.full(len(grids), float(all_ways))
    useful_ways = np.zeros(len(grids), np.float32)
    for ways, (first, *others) in throws:
        best = after[first].copy()
        for move in others:
            np.minimum(best, after[move], out=best)
        playable = best < never
        rolls += np.where(playable, best, 0) * np.float32(ways)
        useful_ways += playable * np.float32(ways)
    rolls /= useful_ways
    return rolls
