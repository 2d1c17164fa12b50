"""One player's figures, read from the summaries."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from django.db.models import Max, Q, QuerySet, Sum

from stats.models import ANY_MODE, LeaderboardEntry, PlayerStats, Streak, TimerStats

BEST_DAYS_LISTED = 10


@dataclass(frozen=True)
class Tally:
    played: int
    won: int
    quit: int
    #: How many wins took each count.
    counts: Counter[int]
    figures: Counter[str]

    @property
    def best_count(self) -> int | None:
        return min(self.counts, default=None)

    @property
    def average_count(self) -> float | None:
        wins = self.counts.total()
        return sum(count * n for count, n in self.counts.items()) / wins if wins else None


@dataclass(frozen=True)
class Times:
    wins: int
    best_ms: int | None
    average_ms: int | None


@dataclass(frozen=True)
class Points:
    today: int
    #: The best day before today: the high score that today's points have to beat.
    to_beat: int
    total: int

    @property
    def high_score(self) -> int:
        return max(self.today, self.to_beat)


def tally_of(player_id: str, mode: str, daily: bool | None = None) -> Tally:
    """Add up a player's dailies, their games on fresh dice, or by default both."""
    rows = list(PlayerStats.objects.filter(_kind(daily), player=player_id, mode=mode))
    counts: Counter[int] = Counter()
    figures: Counter[str] = Counter()
    for row in rows:
        counts.update({int(count): wins for count, wins in row.counts.items()})
        figures.update(row.figures)
    return Tally(
        played=sum(row.played for row in rows),
        won=sum(row.won for row in rows),
        quit=sum(row.quit for row in rows),
        counts=counts,
        figures=figures,
    )


def times_of(player_id: str, mode: str, daily: bool | None = None) -> Times:
    return add_up_times(list(TimerStats.objects.filter(_kind(daily), player=player_id, mode=mode)))


def add_up_times(rows: list[TimerStats]) -> Times:
    if wins := sum(row.wins for row in rows):
        return Times(wins, min(r.best_ms for r in rows), sum(r.total_ms for r in rows) // wins)
    return Times(0, None, None)


def points_of(player_id: str, mode: str, today: date) -> Points:
    return Points(
        **LeaderboardEntry.objects.filter(player=player_id, mode=mode).aggregate(
            today=Max("points", filter=Q(day=today), default=0),
            to_beat=Max("points", filter=~Q(day=today), default=0),
            total=Sum("points", default=0),
        )
    )


def best_days_of(player_id: str, mode: str) -> QuerySet[LeaderboardEntry]:
    days = LeaderboardEntry.objects.filter(player=player_id, mode=mode, points__gt=0)
    return days.order_by("-points", "day")[:BEST_DAYS_LISTED]


def streak_of(player_id: str, mode: str = ANY_MODE) -> Streak:
    return Streak.objects.filter(player=player_id, mode=mode).first() or Streak()


def _kind(daily: bool | None) -> Q:
    return Q() if daily is None else Q(daily=daily)
