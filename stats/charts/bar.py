"""The geometry of bar charts. Templates draw it as SVG, beside the same figures as text."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

MOST_BARS = 8
BAR_HEIGHT = 100


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    #: The bar's middle, as a percentage of the chart's width.
    x: float
    height: int

    @property
    def top(self) -> int:
        return BAR_HEIGHT - self.height


def distribution(counts: Counter[int]) -> list[Bar]:
    """Group wins by their count, several counts to a bar if they are spread wide."""
    if not counts:
        return []
    low, high = min(counts), max(counts)
    width = ceil((high - low + 1) / MOST_BARS)
    groups = [range(start, start + width) for start in range(low, high + 1, width)]
    values = [sum(counts[count] for count in group) for group in groups]
    return [
        Bar(
            label=str(group[0]) if width == 1 else f"{group[0]}–{group[-1]}",
            value=value,
            x=round(100 * (index + 0.5) / len(groups), 2),
            height=ceil(BAR_HEIGHT * value / max(values)),
        )
        for index, (group, value) in enumerate(zip(groups, values, strict=True))
    ]
