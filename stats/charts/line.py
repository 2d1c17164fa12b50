"""The geometry of line charts, in percentages of the plot so that it can be any size."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import ceil

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

MOST_TICKS = 7

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    def at(self, value: float) -> float:
        return round(100 * (value - self.low) / ((self.high - self.low) or 1), 2)


@dataclass(frozen=True)
class Tick:
    at: float
    label: str


@dataclass(frozen=True)
class Line:
    path: str
    dots: list[Point]
    #: Which colour and dash it has, from 1. A line with none is one of a grey crowd.
    pen: int | None

    @cached_property
    def markup(self) -> str:
        """Kept, since a debrief shows the same lines to a whole class."""
        return render_to_string("stats/parts/line.html", {"line": self})


@dataclass(frozen=True)
class LineChart:
    lines: list[Line]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    #: A labelled upright line, and a labelled level one.
    upright: Tick | None = None
    level: Tick | None = None

    @property
    def lines_markup(self) -> SafeString:
        return SafeString("".join([line.markup for line in self.lines]))


def whole_ticks(axis: Axis) -> list[Tick]:
    """Mark round numbers, few enough to read on a phone."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (axis.high - axis.low) / step < MOST_TICKS)
    values = range(ceil(axis.low / step) * step, int(axis.high) + 1, step)
    return [Tick(axis.at(value), str(value)) for value in values]


def upward(highest: float) -> Axis:
    """SVG counts downward, so an axis that rises runs from its top to 0."""
    return Axis(highest, 0)


def rising_ticks(axis: Axis) -> list[Tick]:
    return [Tick(100 - tick.at, tick.label) for tick in whole_ticks(Axis(0, axis.low))]


def line(
    runs: Sequence[Sequence[Point]], x: Axis, y: Axis, pen: int | None, *, dotted: bool = False
) -> Line:
    """Join the points of each run. Its last point gets a dot, or if `dotted`, every one."""
    placed = [[(x.at(across), y.at(up)) for across, up in run] for run in runs if run]
    path = " ".join("M" + " ".join(f"{across},{up}" for across, up in run) for run in placed)
    return Line(path, [point for run in placed for point in (run if dotted else run[-1:])], pen)
