"""One choice from a race, to put to the whole room as a question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Generic, TypeVar

from games.coach.contract import Coach, Verdict
from games.coach.review import turns_of, verdict_on
from games.coach.splits import spread
from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Rules, Status

Who = TypeVar("Who")

#: A made-up question has one of this many answers. Bunny's clearest is nearly always the coin.
SHORTLIST = 3


@dataclass(frozen=True)
class Answer(Generic[Who]):
    move: Move
    is_best: bool
    members: list[Who]


@dataclass(frozen=True)
class Question(Generic[Who]):
    spot: int
    state: Any
    options: list[Move]
    #: A worse move that is tempting. The verdict is on this one, and so says why the best beats it.
    rival: Move
    verdict: Verdict
    #: What those who had this very position chose: the best, and then the commonest.
    answers: list[Answer[Who]]


@dataclass
class _Position(Generic[Who]):
    spot: int
    state: Any
    choosers: dict[Move, list[Who]] = field(default_factory=dict)
    costs: list[float] = field(default_factory=list)


def find_question(
    rules: Rules[Any], dice: Dice, coach: Coach[Any], logs: Mapping[Who, Sequence[Move]]
) -> Question[Who] | None:
    """Take the position whose racers' costs differed most, or else the one with most at stake.

    Returns None if nobody met a choice that could be got wrong.
    """
    positions = _positions(rules, dice, coach, logs)
    if splits := [position for position in positions if len(set(position.costs)) > 1]:
        return _question(max(splits, key=lambda position: spread(position.costs)), coach)
    ranked = _by_stake(positions, coach)
    return _question(ranked[0], coach) if ranked else None


def make_up_question(rules: Rules[Any], dice: Dice, coach: Coach[Any]) -> Question[Any] | None:
    """Take a clear choice from best play on dice that nobody raced. It has no answers."""
    positions = _positions(rules, dice, coach, {None: list(_best_moves(rules, dice, coach))})
    clearest: dict[Move, _Position[None]] = {}
    for position in _by_stake(positions, coach):
        clearest.setdefault(coach.best(position.state), position)
    if not (shortlist := list(clearest.values())[:SHORTLIST]):
        return None
    position = shortlist[dice.roll(len(shortlist), "question") - 1]
    return _question(_Position(position.spot, position.state), coach)


def _best_moves(rules: Rules[Any], dice: Dice, coach: Coach[Any]) -> Iterator[Move]:
    state = rules.start(dice)
    while rules.progress(state).status is Status.PLAYING:
        yield (move := coach.best(state))
        state, _ = rules.apply(state, move, dice)


def _positions(
    rules: Rules[Any], dice: Dice, coach: Coach[Any], logs: Mapping[Who, Sequence[Move]]
) -> list[_Position[Who]]:
    found: dict[tuple[int, int], _Position[Who]] = {}
    for who, log in logs.items():
        for turn in turns_of(rules, dice, log):
            if verdict := verdict_on(turn, coach):
                remark = rules.remark(turn.before, turn.after, turn.outcome)
                key = remark.spot, remark.position
                position = found.setdefault(key, _Position(remark.spot, turn.before))
                position.choosers.setdefault(turn.move.normalised(), []).append(who)
                position.costs.append(verdict.count_cost)
    return list(found.values())


def _by_stake(positions: list[_Position[Who]], coach: Coach[Any]) -> list[_Position[Who]]:
    """Order them by what their racers lost, and would have lost by guessing."""

    def stake(position: _Position[Who]) -> float:
        verdicts = _verdicts(position.state, coach.options(position.state), coach)
        guess = fmean(verdict.count_cost for verdict in verdicts.values()) if verdicts else 0
        return sum(position.costs) + guess * len(position.costs)

    staked = [(at_stake, position) for position in positions if (at_stake := stake(position))]
    return [position for _, position in sorted(staked, key=lambda each: -each[0])]


def _question(position: _Position[Who], coach: Coach[Any]) -> Question[Who]:
    state, choosers, options = position.state, position.choosers, coach.options(position.state)
    verdicts = _verdicts(state, [*options, *choosers], coach)

    def temptation(move: Move) -> tuple[float, ...]:
        return move in options, len(choosers.get(move, ())), -verdicts[move].cost

    rival = max((move for move in verdicts if verdicts[move].cost), key=temptation)
    answers = [Answer(move, not verdicts[move].cost, who) for move, who in choosers.items()]
    answers.sort(key=lambda answer: (not answer.is_best, -len(answer.members)))
    return Question(position.spot, state, options, rival, verdicts[rival], answers)


def _verdicts(state: Any, moves: Sequence[Move], coach: Coach[Any]) -> dict[Move, Verdict]:
    return {move: verdict for move in moves if (verdict := coach.judge(state, move))}
