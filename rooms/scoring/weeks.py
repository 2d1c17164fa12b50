"""What a room's days add up to: a week's table, its champions, and a streak."""

from collections.abc import Mapping
from datetime import date, timedelta

from games.results import rank
from rooms.scoring.points import Result

#: How many members must play on a day, to keep a room's streak going.
STREAK_PLAYERS = 2


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def days_from(first: date, until: date) -> list[date]:
    """`until` is not among them."""
    return [first + timedelta(days=count) for count in range((until - first).days)]


def week_table(points: Mapping[str, int]) -> dict[str, Result]:
    """The most points come first, and equal points share a place."""
    places = rank({who: (-points[who],) for who in sorted(points)})
    return {who: Result(points[who], place) for who, place in places.items()}


def champions_of(points: Mapping[str, int]) -> list[str]:
    """A week in which nobody scored has none."""
    return [
        who for who, result in week_table(points).items() if result.place == 1 and result.points
    ]


def streak_after(streak: int, players: int) -> int:
    """Return what a streak becomes with a day that so many members played."""
    return streak + 1 if players >= STREAK_PLAYERS else 0
