"""Leaderboards. Each is a few indexed queries, however many players there are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from django.db.models import Max, Q, QuerySet, Sum

from accounts.bans import public_name
from accounts.models import Player
from games.engine.rules import Status
from games.models import Game
from games.results import WIN_ORDER, better_wins, shared_places, win_key
from games.visibility import standing_of
from rooms.models import Room
from rooms.state.labels import Labels
from rooms.state.results.dailies import daily_results
from stats import scoring
from stats.models import LeaderboardEntry, Ranking

ROWS_LISTED = 20


@dataclass(frozen=True)
class Line:
    place: int
    player: Player
    name: str
    #: A win's count and time, a Ranking, or a member's points.
    figures: Any
    #: The day of the one game that the line shows, if it shows one.
    day: date | None = None

    @property
    def character(self) -> str:
        """Someone who has been deleted keeps no animal of their own."""
        return self.player.character if self.player.is_active else "stranger"


@dataclass(frozen=True)
class Leaderboard:
    top: list[Line]
    #: The viewer's line, if it is too far down to be in `top`.
    own: Line | None = None

    @property
    def lines(self) -> list[Line]:
        return [*self.top, self.own] if self.own else self.top

    def dated(self, day_of: Callable[[Line], date | None]) -> "Leaderboard":
        top = [replace(line, day=day_of(line)) for line in self.top]
        return Leaderboard(top, self.own and replace(self.own, day=day_of(self.own)))


@dataclass(frozen=True)
class _Order:
    columns: list[Any]
    #: Rows with equal keys share a place.
    key: Callable[[Any], Any]
    ahead_of: Callable[[Any], Q]


_BEST_WIN = _Order(
    [*WIN_ORDER, "player"],
    lambda row: win_key(row.count, row.elapsed_ms),
    lambda row: better_wins(row.count, row.elapsed_ms),
)
_LOWEST = _Order(["value", "player"], lambda row: row.value, lambda row: Q(value__lt=row.value))
_HIGHEST = _Order(["-value", "-player"], lambda row: row.value, lambda row: Q(value__gt=row.value))


def day_leaderboard(
    mode: str, day: date, viewer_id: str | None, room: Room | None = None
) -> Leaderboard:
    if room:
        board = _day_in_room(mode, day, viewer_id, room)
    else:
        board = _leaderboard(_wins(mode, day), _BEST_WIN, viewer_id, None)
    return board.dated(lambda line: day)


def long_leaderboard(
    mode: str, key: str, viewer_id: str | None, room: Room | None = None
) -> Leaderboard:
    """`key` is one of the names in `stats.scoring`, or a week's."""
    rows = _among(Ranking.objects.filter(mode=mode, board=key), room)
    if key != scoring.FASTEST:
        return _leaderboard(rows, _HIGHEST, viewer_id, room)
    board = _leaderboard(rows, _LOWEST, viewer_id, room)
    wins = LeaderboardEntry.objects.filter(
        mode=mode,
        held=False,
        player__in=[line.player for line in board.lines],
        elapsed_ms__in=[line.figures.value for line in board.lines],
    )
    days = {(win.player_id, win.elapsed_ms): win.day for win in wins.order_by("-day")}
    return board.dated(lambda line: days.get((line.player.pk, line.figures.value)))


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
    players, labels = Player.objects.in_bulk([row["player"] for row in rows]), Labels(room)
    placed = zip(shared_places(row["high_score"] for row in rows), rows, strict=True)
    listed = ((place, players[row["player"]], row) for place, row in placed)
    return Leaderboard([Line(place, who, labels.of(who), row) for place, who, row in listed])


def place_on_day(player_id: str, mode: str, day: date) -> tuple[int, int] | None:
    """Return a player's place on the server-wide board of a day, and of how many, if on it."""
    wins = _wins(mode, day)
    own = wins.filter(player=player_id).first()
    return (wins.filter(_BEST_WIN.ahead_of(own)).count() + 1, wins.count()) if own else None


def _wins(mode: str, day: date) -> QuerySet[LeaderboardEntry]:
    wins = LeaderboardEntry.objects.filter(mode=mode, day=day, count__isnull=False, held=False)
    return _among(wins, None)


def _day_in_room(mode: str, day: date, viewer_id: str | None, room: Room) -> Leaderboard:
    wins = Game.objects.filter(deal__mode=mode, deal__date=day, status=Status.WON)
    lines = [
        Line(result.place, result.game.player, result.name, standing_of(result.game))
        for results in daily_results([room], wins.select_related("player"))[room.pk].values()
        for result in results
        if result.place
    ]
    own = next((line for line in lines[ROWS_LISTED:] if line.player.pk == viewer_id), None)
    return Leaderboard(lines[:ROWS_LISTED], own)


def _among(rows: QuerySet[Any], room: Room | None) -> QuerySet[Any]:
    rows = rows.exclude(player__in=Player.objects.banned().values("pk"))
    if room:
        return rows.filter(player__in=room.seats.active().values("player"))
    return rows.exclude(player__in=Player.objects.filter(on_boards=False).values("pk"))


def _leaderboard(
    rows: QuerySet[Any], order: _Order, viewer_id: str | None, room: Room | None
) -> Leaderboard:
    best = list(rows.order_by(*order.columns)[:ROWS_LISTED])
    own = None
    if viewer_id and all(row.player_id != viewer_id for row in best):
        own = rows.filter(player=viewer_id).first()
    # A separate query, so that the rows that are scanned but not listed need no join.
    players = Player.objects.in_bulk([row.player_id for row in [*best, own] if row])
    name_of = Labels(room).of if room else public_name

    def line(place: int, row: Any) -> Line:
        return Line(place, players[row.player_id], name_of(players[row.player_id]), row)

    top = list(map(line, shared_places(map(order.key, best)), best))
    return Leaderboard(top, own and line(rows.filter(order.ahead_of(own)).count() + 1, own))
