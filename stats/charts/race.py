"""Everyone's progress through a race, in one chart."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from django.utils.translation import gettext as _

from games.coach.debrief_records import Record
from games.models import Deal
from stats.charts.line import Axis, Line, LineChart, Tick, line, rising_ticks, upward, whole_ticks

MOST_PENS = 8
#: Lines are nudged apart by up to this share of the chart's height, so that none hides another.
NUDGE = 0.04


class RaceChart:
    """Plots each line once, for all its viewers. Only an open chart shows more than progress."""

    def __init__(self, deal: Deal, records: Sequence[Record], *, is_open: bool) -> None:
        self._goal = deal.rules.target(deal.dice) if is_open else None
        self._laps = [_laps(record, is_open=is_open) for record in records]
        points = [point for laps in self._laps for lap in laps for point in lap]
        self._x = Axis(0, max((across for across, _up in points), default=1))
        self._y = upward(max(self._goal or deal.rules.size, *(up for _across, up in points), 0))
        self._line = cache(self._plot)

    def drawn(self, pens: Sequence[int | None], split_spot: int | None) -> LineChart:
        """Draw each record's line with its pen."""
        x, y, goal = self._x, self._y, self._goal
        back_to_front = sorted(enumerate(pens), key=lambda each: -(each[1] or MOST_PENS + 1))
        split = None if split_spot is None else Tick(x.at(min(split_spot, x.high)), _("The split"))
        return LineChart(
            [self._line(index, pen) for index, pen in back_to_front],
            whole_ticks(x),
            rising_ticks(y),
            upright=split,
            level=Tick(y.at(goal), _("Goal: %(goal)d") % {"goal": goal}) if goal else None,
        )

    def _plot(self, index: int, pen: int | None) -> Line:
        nudge = self._y.low * NUDGE * (1 - (pen or 1)) / MOST_PENS
        runs = [[(across, max(0, up + nudge)) for across, up in lap] for lap in self._laps[index]]
        return line(runs, self._x, self._y, pen)


def _laps(record: Record, *, is_open: bool) -> list[list[tuple[int, int]]]:
    """Return the points of each unbroken stretch of a line, from nothing done."""
    laps = [list(plots) for _lap, plots in groupby(record.line, lambda plot: plot.lap)]
    return [
        [
            (lap[0].x - 1 if lap[0].lap else 0, 0),
            *((plot.x, plot.score if is_open else plot.done) for plot in lap),
        ]
        for lap in laps
    ]
