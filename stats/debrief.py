"""A race looked back on: everyone's line, where the room split, and what the host could teach.

A whole class opens it at once, so what is costly and the same for them all is kept in memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from threading import Lock

import msgspec

from games.coach.debrief_records import Record
from games.coach.splits import Camp, Split, find_split
from games.models import Deal
from games.state.coaches import coaches
from games.visibility import may_see_deal
from rooms.models import Race
from rooms.permissions import is_member
from rooms.state.debrief_records import Racer, work_out_records
from rooms.state.labels import Labels
from rooms.state.leaders import class_leaders
from rooms.state.races import RaceResult, results_of
from stats.charts.line import LineChart
from stats.charts.race import MOST_PENS, RaceChart

RACES_KEPT = 32


@dataclass(frozen=True, eq=False)
class Runner:
    result: RaceResult
    record: Record
    #: Empty for a pupil whom this viewer is not told about.
    name: str
    is_viewer: bool
    pen: int | None


@dataclass(frozen=True)
class Debrief:
    runners: list[Runner]
    #: Whether the viewer may have more than progress.
    is_open: bool
    is_preparing: bool
    split: Split[Runner] | None
    chart: LineChart


class Analysis:
    """All that follows from the racers' moves. It holds no name, and is the same for any viewer."""

    def __init__(self, deal: Deal, racers: Sequence[Racer]) -> None:
        self.records = work_out_records(deal, racers, coaches().get(deal.mode))
        self.split = _split_of(self.records, deal)
        self.chart = cache(partial(RaceChart, deal, self.records))


def debrief_of(race: Race, viewer_id: str, *, on_screen: bool) -> Debrief:
    """Everyone can read a big screen, so it shows no more than the whole room may see."""
    room, deal = race.room, race.deal
    results = results_of(race, Labels(room))
    is_open = may_see_deal(viewer_id, deal, is_member)
    if on_screen and not deal.revealed_at:
        is_open = is_open and not race.entries.filter(game__ended_at=None).exists()
    names_all = not room.is_class or (viewer_id == room.host_id and not on_screen)
    placed = [result for result in results if result.place]
    named = placed if names_all else class_leaders(results)
    pens = {result: pen for pen, result in enumerate(named[: MOST_PENS - 1], 1)}
    is_preparing = coaches().get(deal.mode) is None
    racers = tuple(result.racer for result in placed)
    with _lock_for(race):
        analysis = _analysis(deal, racers, (bytes(deal.seed), room.code, is_preparing))

    runners = {}
    for result in placed:
        is_viewer = not on_screen and result.player_id == viewer_id
        name = result.name if is_viewer or names_all or result in named else ""
        pen = pens.get(result, MOST_PENS if is_viewer else None)
        runners[result.racer] = Runner(result, analysis.records[result.racer], name, is_viewer, pen)
    split = _among(analysis.split, runners) if is_open and analysis.split else None
    chart = analysis.chart(is_open=is_open).drawn(
        {racer: runner.pen for racer, runner in runners.items()}, split.spot if split else None
    )
    return Debrief(list(runners.values()), is_open, is_preparing, split, chart)


@lru_cache(maxsize=RACES_KEPT)
def _lock_for(race: Race) -> Lock:
    """Those who ask while a race is being analysed wait for that, and do not do it again."""
    return Lock()


@lru_cache(maxsize=RACES_KEPT)
def _analysis(deal: Deal, racers: tuple[Racer, ...], rest_of_key: object) -> Analysis:
    return Analysis(deal, racers)


def _split_of(records: dict[Racer, Record], deal: Deal) -> Split[Racer] | None:
    """Leave out hopeless choices. They cost nothing, and so would pass for the best."""
    is_hopeless = cache(partial(deal.rules.is_hopeless, deal.dice))
    hopeful = {}
    for racer, record in records.items():
        decisions = [d for d in record.decisions if not is_hopeless(d.spot, d.position)]
        hopeful[racer] = msgspec.structs.replace(record, decisions=decisions)
    return find_split(hopeful)


def _among(split: Split[Racer], runners: dict[Racer, Runner]) -> Split[Runner]:
    camps = [
        Camp(camp.move, camp.faces, [runners[racer] for racer in camp.members], camp.average_cost)
        for camp in split.camps
    ]
    return Split(split.spot, camps, split.is_level)
