"""Leaderboards."""

from datetime import date

from stats.models import LeaderboardEntry


def place_on_day(mode: str, day: date, count: int) -> tuple[int, int]:
    """Return the place that a ranked win of `count` holds, and how many ranked wins there are."""
    wins = LeaderboardEntry.objects.filter(mode=mode, day=day, count__isnull=False)
    return wins.filter(count__lt=count).count() + 1, wins.count()
