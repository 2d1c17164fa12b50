"""Best play in Number Cruncher, read from a solved table."""

from collections import Counter
from functools import cache
from typing import Any

from games.coach.contract import Verdict
from games.cruncher.rules import SIDES, Crunch, Cruncher, CruncherState, Pass, Roll
from games.cruncher.solver import mask_of, numbers_in, throws_of
from games.engine.moves import Move
from games.tables.file import Table

#: Choices closer than this, in rolls, are equal. It is well above the table's rounding error.
TIE = 1e-4
#: A number is called rarer only below this ratio: "124 rolls, against 127" is no help.
CLEARLY_RARER = 0.9


class CruncherCoach:
    def __init__(self, rules: Cruncher, table: Table) -> None:
        self._rules = rules
        self._table = table

    def best(self, state: CruncherState) -> Move:
        if not state.throws:
            return Roll()
        prospects = self._prospects(state)
        return Crunch(numbers_in(_best_of(prospects))) if prospects else Pass()

    def options(self, state: CruncherState) -> list[Move]:
        return [Crunch(numbers_in(move)) for move in self._prospects(state)]

    def judge(self, state: CruncherState, move: Move) -> Verdict | None:
        if not isinstance(move, Crunch | Pass):
            return None
        prospects = self._prospects(state)
        if not prospects:
            return Verdict(move, 0, 0, {"reason": "no_move"})

        best = _best_of(prospects)
        chosen = mask_of(move.numbers) if isinstance(move, Crunch) else 0
        rolls = prospects[chosen] if chosen else 1 + self._table.item(mask_of(state.open))
        if (cost := rolls - prospects[best]) < TIE:
            best, cost = chosen, 0
        options = self._rules.options(state.faces, numbers_in(best))
        made = [o for o in options if self._rules.combo or mask_of(o.numbers) == best]
        why = self._why(prospects, best, chosen) | {"made": made}
        return Verdict(Crunch(numbers_in(best)), cost, cost, why)

    def _prospects(self, state: CruncherState) -> dict[int, float]:
        """Map each move that the dice offer to the rolls that would be left after it."""
        grid = mask_of(state.open)
        moves = throws_of(self._rules)[tuple(sorted(state.faces))].moves
        return {move: self._table.item(grid ^ move) for move in moves if grid & move == move}

    def _why(self, prospects: dict[int, float], best: int, chosen: int) -> dict[str, Any]:
        """Give the plainest true reason why `best` beats `chosen`, or else the worst move."""
        if len(prospects) == 1:
            return {"reason": "only_move"}
        others = prospects.keys() - {best}
        rival = chosen if chosen in others else max(others, key=prospects.__getitem__)
        if best.bit_count() > rival.bit_count():
            return {"reason": "more_numbers"}

        ways = _ways(self._rules)
        if best & ~rival and rival & ~best:
            rare, common = (
                min(numbers_in(only), key=ways.__getitem__)
                for only in (best & ~rival, rival & ~best)
            )
            if ways[rare] <= CLEARLY_RARER * ways[common]:
                return {
                    "reason": "rarer",
                    "rare": rare,
                    "rare_ways": ways[rare],
                    "common": common,
                    "common_ways": ways[common],
                    "all_ways": SIDES**self._rules.dice,
                }
        return {"reason": "better_grid"}


def _best_of(prospects: dict[int, float]) -> int:
    """Of equal moves take the one with the highest number, so that rounding never decides par."""
    least = min(prospects.values())
    return max(move for move, rolls in prospects.items() if rolls - least < TIE / 2)


@cache
def _ways(rules: Cruncher) -> Counter[int]:
    """Count, for each number, the throws that can crunch it by itself."""
    ways: Counter[int] = Counter()
    for throw in throws_of(rules).values():
        ways.update({m.bit_length() - 1: throw.ways for m in throw.moves if m.bit_count() == 1})
    return ways
