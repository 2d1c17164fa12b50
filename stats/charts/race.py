"""Everyone's progress through a race, in one chart."""

from django.utils.translation import gettext as _

from stats.charts.line import Axis, LineChart, Tick, line, rising_ticks, upward, whole_ticks
from stats.debrief import MOST_PENS, Debrief

#: Lines are nudged apart by up to this share of the chart's height, so that none hides another.
NUDGE = 0.04


def race_chart(debrief: Debrief) -> LineChart:
    deal, is_open = debrief.race.deal, debrief.is_open
    target = deal.rules.target(deal.dice) if is_open else deal.rules.size
    laps = {
        runner: [[(x, score if is_open else done) for x, done, score in lap] for lap in runner.laps]
        for runner in debrief.runners
    }
    points = [point for own in laps.values() for lap in own for point in lap]
    x = Axis(0, max((across for across, _up in points), default=1))
    y = upward(max(target, *(up for _across, up in points), 0))

    lines = []
    for runner in sorted(laps, key=lambda runner: -(runner.pen or MOST_PENS + 1)):
        nudge = y.low * NUDGE * (1 - (runner.pen or 1)) / MOST_PENS
        runs = [[(across, max(0, up + nudge)) for across, up in lap] for lap in laps[runner]]
        lines.append(line(runs, x, y, runner.pen))
    split = debrief.split
    return LineChart(
        lines,
        whole_ticks(x),
        rising_ticks(y),
        upright=Tick(x.at(min(split.spot, x.high)), _("The split")) if split else None,
        level=Tick(y.at(target), _("Goal: %(goal)d") % {"goal": target}) if is_open else None,
    )
