"""How fast one socket may talk."""

import time
from enum import Enum, auto

from django.conf import settings

#: Far above any person, who makes a few moves a second at most.
REQUESTS_PER_SECOND = 50
BURST = 250
#: A socket that is this far past its allowance is not listening to the refusals.
OVERDRAFT = 250


class Pace(Enum):
    FINE = auto()
    TOO_FAST = auto()
    FLOODING = auto()


class Allowance:
    """A token bucket that can go into debt."""

    __slots__ = ("_checked_at", "_tokens")

    def __init__(self) -> None:
        self._tokens = float(BURST)
        self._checked_at = time.monotonic()

    def spend(self) -> Pace:
        if not settings.RATE_LIMITS:
            return Pace.FINE
        now = time.monotonic()
        earned = (now - self._checked_at) * REQUESTS_PER_SECOND
        self._tokens, self._checked_at = min(BURST, self._tokens + earned) - 1, now
        if self._tokens >= 0:
            return Pace.FINE
        return Pace.TOO_FAST if self._tokens > -OVERDRAFT else Pace.FLOODING
