"""How many moves one player may store, over all of their sockets to this process."""

import time
from collections import Counter

from django.conf import settings
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from core.throttles import wait_in_words


class Window:
    """Counts for each player, which are all forgotten as the clock enters the next period."""

    def __init__(self, most: int, seconds: int) -> None:
        self.most, self._seconds = most, seconds
        self.counts: Counter[str] = Counter()
        self._period = 0.0

    def wait_for(self, player_id: str, now: float) -> float:
        period, gone = divmod(now, self._seconds)
        if period != self._period:
            self._period = period
            self.counts.clear()
        return self._seconds - gone if self.counts[player_id] >= self.most else 0


class MoveQuota:
    """A `Throttle` would cost more than the move does: its library keeps scanning all its keys."""

    def __init__(self, *, hourly: int, daily: int) -> None:
        self.windows = Window(hourly, 60 * 60), Window(daily, 24 * 60 * 60)

    def spend(self, player_id: str) -> None:
        if not settings.RATE_LIMITS:
            return
        now = time.time()
        if wait := max(window.wait_for(player_id, now) for window in self.windows):
            raise Refusal(Code.RATE_LIMITED, lazy(_take_a_break, str)(wait))
        for window in self.windows:
            window.counts[player_id] += 1


def _take_a_break(seconds: float) -> str:
    message = _("That is a lot of moves! Take a break, and carry on in %(time)s.")
    return message % {"time": wait_in_words(seconds)}


#: A move a second, without a pause, is 3,600 in an hour and 28,800 in eight.
STORED_MOVES = MoveQuota(hourly=10_000, daily=50_000)
