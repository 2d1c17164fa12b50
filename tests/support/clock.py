"""A clock that moves only when told to, for every thread of this process."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import time_machine


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def set(self, instant):
        """Jump to an ISO instant, which must give its offset from UTC."""
        self._traveller.move_to(datetime.fromisoformat(instant).timestamp())

    def advance(self, seconds=0, **more):
        self._traveller.shift(timedelta(seconds=seconds, **more))


@contextmanager
def stopped_clock(instant):
    with time_machine.travel(datetime.fromisoformat(instant).timestamp(), tick=False) as traveller:
        yield Clock(traveller)


def midday():
    """Name a time zone where it is now about noon, so that no test runs into midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
