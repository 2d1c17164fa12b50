"""The days that a report covers."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Q

from classes.models import Span
from core import clock

#: Before any game was played, and far from where arithmetic on dates overflows.
BEGINNING = date(2000, 1, 1)
_DAY = timedelta(days=1)


def month_after(day: date) -> date:
    """Return the first of the next month."""
    return (day.replace(day=1) + timedelta(days=31)).replace(day=1)


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    first: date
    last: date

    @classmethod
    def between(cls, first: date | None = None, last: date | None = None) -> "Period":
        """With neither day, it is the whole life of the class."""
        # To the end of a month, which one tally covers.
        end = month_after(clock.today()) - _DAY
        first, last = (max(day, BEGINNING) for day in (first or BEGINNING, last or end))
        return cls(min(first, end + _DAY), min(last, end))

    @property
    def days(self) -> Q:
        return Q(day__gte=self.first, day__lte=self.last)

    @property
    def spans(self) -> list[Q]:
        """Select the tallies of its whole months, and of the days that those leave over.

        They are apart, since a database would read every tally to answer them in one query.
        """
        start, end = month_after(self.first - _DAY), (self.last + _DAY).replace(day=1)
        if start >= end:
            return [self.days & Q(span=Span.DAY)]
        return [
            Q(span=Span.DAY, day__gte=self.first, day__lt=start),
            Q(span=Span.MONTH, day__gte=start, day__lt=end),
            Q(span=Span.DAY, day__gte=end, day__lte=self.last),
        ]
