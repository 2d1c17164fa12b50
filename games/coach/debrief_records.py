"""What a race's debrief needs of one game: its line on the chart, its choices and its mistakes."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from games.coach.contract import Coach
from games.coach.review import turns_of, verdict_on
from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Miss, Plot, Rules


class Decision(Struct, frozen=True):
    #: Where it was made: see `Remark.spot`.
    spot: int
    move: Move
    #: The faces that were showing, or that the move rolled.
    faces: tuple[int, ...]
    position: int
    count_cost: float


class Record(Struct, frozen=True):
    line: list[Plot]
    decisions: list[Decision]
    misses: list[Miss]
    slips: int
    bad_passes: int
    is_won: bool

    @property
    def accuracy(self) -> int | None:
        """The percentage of answers that were right. A pass is an answer too."""
        answers = len(self.line) + self.slips
        return 100 * (len(self.line) - self.bad_passes) // answers if answers else None

    @property
    def cost(self) -> float:
        return sum(decision.count_cost for decision in self.decisions)


def record_of(
    rules: Rules[Any], dice: Dice, coach: Coach[Any] | None, moves: Iterable[Move]
) -> Record:
    """Without a coach, the record has no decisions."""
    line, decisions = [], []
    misses: list[Miss] = []
    outcomes: Counter[str] = Counter()
    bad_passes = 0
    for turn in turns_of(rules, dice, moves):
        remark = rules.remark(turn.before, turn.after, turn.outcome)
        outcomes[turn.outcome.outcome] += 1
        misses += remark.misses
        bad_passes += remark.is_bad_pass
        if remark.plot:
            line.append(remark.plot)
        if verdict := coach and verdict_on(turn, coach):
            decisions.append(
                Decision(remark.spot, turn.move, remark.faces, remark.position, verdict.count_cost)
            )
    return Record(line, decisions, misses, outcomes["slip"], bad_passes, "won" in outcomes)
