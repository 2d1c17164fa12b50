"""The reads behind rooms' days, in plain SQL since a snapshot makes them. Each takes many rooms."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

from accounts.models import PLAY_FIELDS, Player
from core import clock
from core.db.mapper import Mapper
from core.db.sql import select
from games.models import Deal, Game
from games.registry import MODES
from games.state.coaches import coaches
from rooms.models import Level, PastDaily, PastLevel, Seat, Stay

_PAST_DAILIES, _PAST_LEVELS, _LEVELS = Mapper(PastDaily), Mapper(PastLevel), Mapper(Level)
_SEATS = Mapper(Seat, player=Mapper(Player, PLAY_FIELDS))
_STAYS = Mapper(Stay, seat=Mapper(Seat, ["room"]))
_DEALS = Mapper(Deal)
_PLACED_BY = [
    "player", "deal", "seq", "state", "status", "count", "timed", "ranked", "hinted", "void",
    "go_at", "began_at", "moved_at", "ended_at", "par",
]  # fmt: skip
_GAMES = Mapper(Game, _PLACED_BY)
_COUNTED = """
    FROM (
        SELECT counted.room_id, counted.until, counted.streak, given.player_id,
            given.date >= %s AS is_this_week, SUM(given.points) AS points
        FROM rooms_counteddays AS counted
        LEFT JOIN rooms_daypoints AS given ON given.room_id = counted.room_id AND given.date >= %s
        WHERE counted.room_id = ANY(%s) GROUP BY 1, 2, 3, 4, 5
    ) AS week
"""
_STEPS = """
    SELECT COUNT(*) + COUNT(game.ended_at)
        + COALESCE(SUM(CASE WHEN deal.date < %s THEN game.seq END), 0)
    FROM rooms_seat AS seat
    JOIN games_game AS game ON game.player_id = seat.player_id AND game.began_at >= %s
    JOIN games_deal AS deal ON deal.id = game.deal_id
    WHERE seat.room_id = room.id AND deal.date >= %s
"""
_ROOMS = "FROM rooms_room AS room WHERE room.id = ANY(%s)"


@dataclass
class Counted:
    """A room's `CountedDays`, with each player's counted points for this week and the last."""

    until: date
    streak: int = 0
    this_week: Counter[str] = field(default_factory=Counter)
    last_week: Counter[str] = field(default_factory=Counter)


class Activity(NamedTuple):
    """Changes whenever a room's day may have, although nobody has changed the room."""

    #: Grows as members begin and end today's dailies, and with each move in yesterday's.
    steps: int
    #: How many modes have their coach, and so their true par.
    coaches: int


def activity_in(room_ids: Collection[int], today: date) -> dict[int, Activity]:
    if not room_ids:
        return {}
    yesterday = today - timedelta(days=1)
    values = today, clock.start_of(yesterday), yesterday, list(room_ids)
    steps = dict(select(f"room.id, ({_STEPS})", _ROOMS, *values))
    ready = sum(file.table() is not None for file in coaches().files.values())
    return {room_id: Activity(steps.get(room_id, 0), ready) for room_id in room_ids}


def counted_in(room_ids: list[int], monday: date) -> dict[int, Counted]:
    """One statement, so that a day which is being counted meanwhile is not added twice."""
    columns = (
        "week.room_id, week.until, week.streak, week.player_id, week.is_this_week, week.points"
    )
    rows = select(columns, _COUNTED, monday, monday - timedelta(weeks=1), room_ids)
    found: dict[int, Counted] = {}
    for room_id, until, streak, player_id, is_this_week, points in rows:
        if room_id not in found:
            found[room_id] = Counted(date.fromisoformat(str(until)), streak)
        if player_id:
            week = found[room_id].this_week if is_this_week else found[room_id].last_week
            week[player_id] = points
    return found


def past_dailies_in(room_ids: list[int], since: date) -> list[PastDaily]:
    recent = "rooms_pastdaily.room_id = ANY(%s) AND rooms_pastdaily.through >= %s"
    return _PAST_DAILIES.where(recent, room_ids, since)


def past_levels_in(room_ids: list[int], since: date) -> list[PastLevel]:
    recent = "rooms_pastlevel.room_id = ANY(%s) AND rooms_pastlevel.through >= %s"
    return _PAST_LEVELS.where(recent, room_ids, since)


def present_levels_in(room_ids: list[int]) -> list[Level]:
    return _LEVELS.where("rooms_level.room_id = ANY(%s)", room_ids)


def active_seats_in(room_ids: list[int]) -> list[Seat]:
    active = "rooms_seat.room_id = ANY(%s) AND rooms_seat.role IN ('racer', 'watcher')"
    return _SEATS.where(active, room_ids)


def seats_with_ids(seat_ids: Collection[int]) -> list[Seat]:
    return _SEATS.where("rooms_seat.id = ANY(%s)", list(seat_ids)) if seat_ids else []


def stays_in(room_ids: list[int], since: date) -> dict[int, list[Stay]]:
    """Map seats' ids to their stays that ended on that day or later."""
    recent = "rooms_seat.room_id = ANY(%s) AND rooms_stay.left_at >= %s"
    stays: defaultdict[int, list[Stay]] = defaultdict(list)
    for stay in _STAYS.where(recent, room_ids, clock.start_of(since)):
        stays[stay.seat_id].append(stay)
    return dict(stays)


def begun_dailies(player_ids: Collection[str], days: Collection[date]) -> list[Game]:
    """Return the players' games on those days' dailies, each with its deal."""
    dated = "games_deal.mode = ANY(%s) AND games_deal.date = ANY(%s)"
    deals = {deal.pk: deal for deal in _DEALS.where(dated, list(MODES), list(days))}
    if not deals:
        return []
    begun = "games_game.player_id = ANY(%s) AND games_game.deal_id = ANY(%s) AND games_game.seq > 0"
    games = _GAMES.where(begun, list(player_ids), list(deals))
    for game in games:
        game.deal = deals[game.deal_id]
    return games
