"""The arithmetic of streaks and of the leaderboards that span days."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

ALL_TIME = "all"
FASTEST = "fastest"
LONGEST_STREAK = "streak"

SCORE_FOR_A_COUNT_OF_ONE = 1000


class Win(NamedTuple):
    """A ranked win."""

    mode: str
    day: date
    took: int
    elapsed_ms: int | None
    held: bool


class Runs(NamedTuple):
    latest: int
    best: int


def score(count: int) -> int:
    """Score a ranked win. Every win adds something, so skipping or quitting a day never pays."""
    return max(1, SCORE_FOR_A_COUNT_OF_ONE // count)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_key(day: date) -> str:
    return monday_of(day).isoformat()


def runs(days: Iterable[date]) -> Runs:
    latest = best = 0
    previous = None
    for day in sorted(set(days)):
        latest = latest + 1 if previous == day - timedelta(days=1) else 1
        best, previous = max(best, latest), day
    return Runs(latest, best)


def leaderboard_values(wins: list[Win]) -> dict[str, int]:
    """Return a player's figure on each leaderboard, from their wins in one mode."""
    values: dict[str, int] = {}
    for win in wins:
        for key in (ALL_TIME, week_key(win.day)):
            values[key] = values.get(key, 0) + score(win.took)
    if times := [win.elapsed_ms for win in wins if win.elapsed_ms is not None]:
        values[FASTEST] = min(times)
    if wins:
        values[LONGEST_STREAK] = runs(win.day for win in wins).best
    return values
