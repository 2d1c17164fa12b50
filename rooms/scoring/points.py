"""The points of a race, for racers and teams, and the table that a match's races add up to."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple, TypeVar

from games.engine.rules import Status
from games.models import Game
from games.results import rank

#: A racer's id, or a team's number.
Who = TypeVar("Who")


class Result(NamedTuple):
    """How a racer or a team did in one race. One that did not play has none."""

    points: int
    place: int


def race_points(games: Collection[Game], place_of: Mapping[str, int]) -> dict[str, int]:
    """Give each game that was played a point for each rival below it, and one if it was won."""
    rivals = [game for game in games if game.pk in place_of and game.was_played]
    places = sorted(place_of[game.pk] for game in rivals)
    return {
        game.pk: len(places) - bisect_right(places, place_of[game.pk]) + (game.status == Status.WON)
        for game in rivals
    }


def team_results(entered: Iterable[tuple[int | None, int | None]]) -> dict[int, Result]:
    """Score one race's teams, given each racer's team and points.

    Only as many count as the smallest team has, so no member's playing can lower a score.
    """
    teams: defaultdict[int, list[int]] = defaultdict(list)
    for team, points in entered:
        if team:
            teams[team].append(points or 0)
    counted = min(map(len, teams.values()), default=0)
    totals = {team: sum(sorted(each, reverse=True)[:counted]) for team, each in teams.items()}
    places = rank({team: (-total,) for team, total in sorted(totals.items())})
    return {team: Result(totals[team], place) for team, place in places.items()}


def match_table(
    everyone: Iterable[Who], races: Sequence[Mapping[Who, Result]]
) -> dict[Who, Result]:
    """Order by points, then first places, then the place in the last race. The best comes first."""
    totals, keys = {}, {}
    for who in everyone:
        own = [race[who] for race in races if who in race]
        totals[who] = sum(result.points for result in own)
        firsts = sum(result.place == 1 for result in own)
        last_place = races[-1][who].place if races and who in races[-1] else inf
        keys[who] = -totals[who], -firsts, last_place
    return {who: Result(totals[who], place) for who, place in rank(keys).items()}
