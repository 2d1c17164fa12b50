"""The point in a race at which the racers' choices differed most."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Generic, TypeVar

from msgspec.structs import replace

from games.coach.debrief_records import Decision, Record
from games.engine.moves import Move

Who = TypeVar("Who")


@dataclass(frozen=True)
class Camp(Generic[Who]):
    """Those who made the same move. It may be best on one board and not on another."""

    move: Move
    faces: tuple[int, ...]
    members: list[Who]
    average_cost: float


@dataclass(frozen=True)
class Split(Generic[Who]):
    spot: int
    #: The best choices come first.
    camps: list[Camp[Who]]
    #: Whether earlier choices had left everyone in the same position.
    is_level: bool


def find_split(records: Mapping[Who, Record]) -> Split[Who] | None:
    """Of the spots with differing moves, take the one whose costs differ most, or the first.

    Once somebody has won the race is decided, so later spots count only if no earlier one does.
    """
    spots: defaultdict[int, dict[Who, Decision]] = defaultdict(dict)
    for who, record in records.items():
        for decision in record.decisions:
            spots[decision.spot][who] = replace(decision, move=decision.move.normalised())
    contested = [s for s in sorted(spots) if len({d.move for d in spots[s].values()}) > 1]
    if not contested:
        return None
    wins = [r.decisions[-1].spot for r in records.values() if r.is_won and r.decisions]
    in_time = [spot for spot in contested if spot <= min(wins, default=spot)] or contested
    spot = max(in_time, key=lambda s: spread([d.count_cost for d in spots[s].values()]))
    is_level = len({decision.position for decision in spots[spot].values()}) == 1
    return Split(spot, _camps(spots[spot]), is_level)


def spread(costs: list[float]) -> float:
    middle = fmean(costs)
    return sum(abs(cost - middle) for cost in costs)


def _camps(decisions: dict[Who, Decision]) -> list[Camp[Who]]:
    groups: defaultdict[tuple[Move, bool], list[Who]] = defaultdict(list)
    for who, decision in decisions.items():
        groups[decision.move, decision.count_cost == 0].append(who)
    camps = [
        Camp(move, decisions[group[0]].faces, group, fmean(decisions[w].count_cost for w in group))
        for (move, _), group in groups.items()
    ]
    return sorted(camps, key=lambda camp: (camp.average_cost, -len(camp.members)))
