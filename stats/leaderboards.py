"""Leaderboards. Each is a few indexed queries, however many players there are."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import F, Max, Q, QuerySet, Sum

from accounts.models import Player
from games.results import shared_places
from rooms.models import Room
from stats import scoring
from stats.models import LeaderboardEntry, Ranking

ROWS_LISTED = 20


@dataclass(frozen=True)
class Line:
    place: int
    player: Player
    #: A LeaderboardEntry, a Ranking, or a member's points.
    figures: Any


@dataclass(frozen=True)
class Leaderboard:
    top: list[Line]
    #: The viewer's line, if it is too far down to be in `top`.
    own: Line | None = None


def day_leaderboard(
    mode: str, day: date, viewer_id: str | None, room: Room | None = None
) -> Leaderboard:
    """Equal counts share a place, and within it timed games come first, fastest first."""
    wins = _wins(mode, day, room)
    return _leaderboard(wins, "count", [F("elapsed_ms").asc(nulls_last=True), "player"], viewer_id)


def long_leaderboard(
    mode: str, key: str, viewer_id: str | None, room: Room | None = None
) -> Leaderboard:
    """`key` is one of the names in `stats.scoring`, or a week's."""
    rows = _among(Ranking.objects.filter(mode=mode, board=key), room)
    if key == scoring.FASTEST:
        return _leaderboard(rows, "value", ["player"], viewer_id)
    return _leaderboard(rows, "-value", ["-player"], viewer_id)


def points_leaderboard(mode: str, room: Room, today: date) -> Leaderboard:
    """Points reward practice and not winning, so only a room's members compare them."""
    days = _among(LeaderboardEntry.objects.filter(mode=mode, points__gt=0), room)
    rows = list(
        days.values("player")
        .annotate(
            high_score=Max("points"),
            today=Max("points", filter=Q(day=today), default=0),
            total=Sum("points"),
        )
        .order_by("-high_score", "-total", "player")
    )
    players = Player.objects.in_bulk([row["player"] for row in rows])
    placed = zip(shared_places(row["high_score"] for row in rows), rows, strict=True)
    return Leaderboard([Line(place, players[row["player"]], row) for place, row in placed])


def place_on_day(player_id: str, mode: str, day: date, count: int) -> tuple[int, int]:
    """Return the place of a player's ranked win, and of how many, even if they are not shown."""
    others = _wins(mode, day, None).exclude(player=player_id)
    return others.filter(count__lt=count).count() + 1, others.count() + 1


def _wins(mode: str, day: date, room: Room | None) -> QuerySet[LeaderboardEntry]:
    wins = LeaderboardEntry.objects.filter(mode=mode, day=day, count__isnull=False)
    return _among(wins if room else wins.filter(held=False), room)


def _among(rows: QuerySet[Any], room: Room | None) -> QuerySet[Any]:
    rows = rows.exclude(player__in=Player.objects.banned().values("pk"))
    if room:
        return rows.filter(player__in=room.seats.active().values("player"))
    return rows.exclude(player__in=Player.objects.filter(on_boards=False).values("pk"))


def _leaderboard(
    rows: QuerySet[Any], order: str, within: list[Any], viewer_id: str | None
) -> Leaderboard:
    field = order.removeprefix("-")
    best = list(rows.order_by(order, *within)[:ROWS_LISTED])
    own = None
    if viewer_id and all(row.player_id != viewer_id for row in best):
        own = rows.filter(player=viewer_id).first()
    # A separate query, so that the rows that are scanned but not listed need no join.
    players = Player.objects.in_bulk([row.player_id for row in [*best, own] if row])

    placed = zip(shared_places(getattr(row, field) for row in best), best, strict=True)
    top = [Line(place, players[row.player_id], row) for place, row in placed]
    if own is None:
        return Leaderboard(top)
    better = {f"{field}__{'lt' if order == field else 'gt'}": getattr(own, field)}
    return Leaderboard(top, Line(rows.filter(**better).count() + 1, players[own.player_id], own))
