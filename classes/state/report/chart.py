"""One pupil's sums and choices over time, as a chart."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from django.utils.formats import date_format

from classes.models import Pupil
from classes.state.report.period import Period
from classes.state.report.verdicts import ARITHMETIC, Score
from core.db.batches import batches_of
from games.engine.skills import Skill
from stats.charts.line import Axis, LineChart, Tick, line, upward

MOST_POINTS = 8
_PERCENTAGES = 0, 50, 100


@dataclass(frozen=True)
class Spell:
    """A run of the days on which the pupil played."""

    last: date
    sums: Score
    choices: Score


@dataclass(frozen=True)
class Progress:
    spells: list[Spell]
    chart: LineChart


def progress_of(pupil: Pupil, period: Period) -> Progress | None:
    """Return None until there are two points to join."""
    days = list(pupil.tallies.filter(period.days, is_month=False).order_by("-day"))
    runs = batches_of(days, ceil(len(days) / MOST_POINTS) or 1)
    spells = [
        Spell(run[0].day, Score.added_up(run, *ARITHMETIC), Score.added_up(run, Skill.CHOOSE))
        for run in runs
    ]
    spells = [spell for spell in reversed(spells) if spell.sums.is_enough]
    if len(spells) < 2:
        return None

    x, y = Axis(-0.3, len(spells) - 0.7), upward(100)
    series = [spell.sums for spell in spells], [spell.choices for spell in spells]
    lines = [
        line(
            [[(n, s.percent) for n, s in enumerate(scores) if s.is_enough]], x, y, pen, dotted=True
        )
        for pen, scores in enumerate(series, start=1)
    ]
    labelled = sorted({0, len(spells) // 2, len(spells) - 1})
    dates = [Tick(x.at(n), date_format(spells[n].last, "j M")) for n in labelled]
    heights = [Tick(y.at(percent), f"{percent}%") for percent in _PERCENTAGES]
    return Progress(spells, LineChart(lines, dates, heights))
