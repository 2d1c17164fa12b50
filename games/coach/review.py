"""A game against best play: par, what each choice cost, and what was left to luck."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.coach.contract import Coach, Verdict
from games.coach.panel import play_out
from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Outcome, Rules, Status


class Turn(NamedTuple):
    seq: int
    before: Any
    move: Move
    after: Any
    outcome: Outcome


class Choice(NamedTuple):
    turn: Turn
    verdict: Verdict


@dataclass(frozen=True)
class Review:
    par: int
    choices: list[Choice]
    #: The count, less par. None unless the game was won, since no other has a count to compare.
    gap: int | None

    @property
    def cost(self) -> float:
        """What the choices are expected to have added to the count."""
        return sum(choice.verdict.count_cost for choice in self.choices)

    @property
    def luck(self) -> float | None:
        """The rest of the gap: how the dice treated these choices, beside how they treated par."""
        return None if self.gap is None else self.gap - self.cost

    @property
    def costliest(self) -> Choice | None:
        mistakes = (choice for choice in self.choices if choice.verdict.cost)
        return max(mistakes, key=lambda choice: choice.verdict.count_cost, default=None)


def turns_of(rules: Rules[Any], dice: Dice, moves: Iterable[Move]) -> Iterator[Turn]:
    state = rules.start(dice)
    for seq, move in enumerate(moves, start=1):
        after, outcome = rules.apply(state, move, dice)
        yield Turn(seq, state, move, after, outcome)
        state = after


def verdict_on(turn: Turn, coach: Coach[Any]) -> Verdict | None:
    return None if turn.outcome.is_slip else coach.judge(turn.before, turn.move)


def par_of(rules: Rules[Any], dice: Dice, coach: Coach[Any]) -> int:
    """Return the count that best play reaches on these dice, without seeing ahead."""
    return rules.progress(play_out(rules, dice, coach.best)).count


def review(rules: Rules[Any], dice: Dice, coach: Coach[Any], moves: Iterable[Move]) -> Review:
    turns, par = list(turns_of(rules, dice, moves)), par_of(rules, dice, coach)
    choices = [Choice(turn, verdict) for turn in turns if (verdict := verdict_on(turn, coach))]
    end = rules.progress(turns[-1].after if turns else rules.start(dice))
    return Review(par, choices, end.count - par if end.status is Status.WON else None)
