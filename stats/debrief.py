"""A race looked back on: everyone's line, where the room split, and what the host could teach."""

from dataclasses import dataclass
from itertools import groupby

from games.coach.debrief_records import Record
from games.coach.splits import Split, find_split
from games.state.coaches import coaches
from games.visibility import may_see_deal
from rooms.actions.debrief_records import get_or_store_records
from rooms.models import Race
from rooms.permissions import is_member
from rooms.state.labels import Labels
from rooms.state.leaders import class_leaders
from rooms.state.races import RaceResult, results_of

MOST_PENS = 8


@dataclass(frozen=True, eq=False)
class Runner:
    result: RaceResult
    record: Record
    #: Empty for a pupil whom this viewer is not told about.
    name: str
    is_viewer: bool
    pen: int | None

    @property
    def laps(self) -> list[list[tuple[int, int, int]]]:
        """The (x, done, score) of each unbroken stretch of the line, from nothing done."""
        laps = [list(plots) for _lap, plots in groupby(self.record.line, lambda plot: plot.lap)]
        return [
            [(lap[0].x - 1 if lap[0].lap else 0, 0, 0), *((p.x, p.done, p.score) for p in lap)]
            for lap in laps
        ]


@dataclass(frozen=True)
class Debrief:
    race: Race
    runners: list[Runner]
    #: Whether the viewer may have more than progress.
    is_open: bool
    is_preparing: bool
    split: Split[Runner] | None


def debrief_of(race: Race, viewer_id: str, *, on_screen: bool) -> Debrief:
    """Everyone can read a big screen, so it shows no more than the whole room may see."""
    room = race.room
    results = results_of(race, Labels(room))
    is_open = may_see_deal(viewer_id, race.deal, is_member)
    if on_screen and not race.deal.revealed_at:
        is_open = is_open and not race.entries.filter(game__ended_at=None).exists()
    names_all = not room.is_class or (viewer_id == room.host_id and not on_screen)
    placed = [result for result in results if result.place]
    named = placed if names_all else class_leaders(results)
    pens = {result: pen for pen, result in enumerate(named[: MOST_PENS - 1], 1)}
    records = get_or_store_records([result.racer for result in placed])

    runners = []
    for result in placed:
        is_viewer = not on_screen and result.player_id == viewer_id
        name = result.name if is_viewer or result in named else ""
        pen = pens.get(result, MOST_PENS if is_viewer else None)
        runners.append(Runner(result, records[result.racer], name, is_viewer, pen))
    split = find_split({runner: runner.record for runner in runners}) if is_open else None
    return Debrief(race, runners, is_open, coaches().get(race.deal.mode) is None, split)
