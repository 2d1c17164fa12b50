"""The reads behind a room's snapshot, its results and a join, in plain SQL.

Every push of a room reads a snapshot. A join through the ORM takes three times the CPU, which
matters when a thousand players reconnect at once.
"""

# ruff: noqa: S608 - only this module's own constants are put into the SQL
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date, datetime

from accounts.models import PLAY_FIELDS, Player
from core.db.mapper import Mapper
from core.db.sql import run, select
from games.models import Deal, Game
from rooms.models import BotEntry, Entry, Lease, Race, Room, Seat, numbered

#: The status of each member's game on the daily of a room's mode, if they have begun it.
DailyPlay = Mapping[str, str]

_PLAYERS = Mapper(Player, PLAY_FIELDS)
_ROOMS = Mapper(Room)
_SEATS = Mapper(Seat, player=_PLAYERS)
_RACES = Mapper(Race, deal=Mapper(Deal))
_SHOWN = ["race", "player", "game", "alias", "number", "earlier", "left_at", "result", "place"]
_PLACED = {False: Mapper(Entry, _SHOWN, player=_PLAYERS), True: Mapper(Entry, player=_PLAYERS)}
#: Without the game's last move and track, or the entry's record, which no row shows.
_ENTRIES = Mapper(
    Entry,
    _SHOWN,
    game=Mapper(Game, [f.name for f in Game._meta.fields if f.name not in ("last", "track")]),
    player=_PLAYERS,
)
_BOTS = Mapper(BotEntry)
_LEASES = Mapper(Lease, ["started_at"])
_ACTIVE = "seat.role IN ('racer', 'watcher')"
_BEGUN = f"""
    FROM rooms_room AS room
    JOIN games_deal AS deal ON deal.mode = room.mode AND deal.date = %s
    JOIN rooms_seat AS seat ON seat.room_id = room.id
    JOIN games_game AS game ON game.deal_id = deal.id AND game.player_id = seat.player_id
    WHERE game.seq > 0 AND {_ACTIVE} AND room.id = ANY(%s)
"""
_OWN_ROOM = f"""
    (rooms_room.code = %s OR rooms_room.former_code = %s) AND EXISTS (
        SELECT 1 FROM rooms_seat AS seat
        WHERE seat.room_id = rooms_room.id AND seat.player_id = %s AND {_ACTIVE}
    )
"""
_ON_SHOW = """
    rooms_seat.room_id = %s AND (rooms_seat.role != 'left' OR rooms_seat.player_id IN (
        SELECT entry.player_id FROM rooms_entry AS entry
        JOIN rooms_race AS race ON race.id = entry.race_id
        WHERE race.room_id = %s AND race.number = %s
    ))
"""
_OTHERS = "FROM rooms_seat AS seat WHERE seat.room_id = %s AND seat.player_id != %s"
_COUNT_SEATS = f"SELECT COUNT(*) FROM rooms_seat AS seat WHERE {_ACTIVE} AND "
_ANYONE_PLAYING = """
    SELECT 1 FROM rooms_entry AS entry
    JOIN games_game AS game ON game.id = entry.game_id
    JOIN rooms_seat AS seat ON seat.room_id = %s AND seat.player_id = entry.player_id
    WHERE entry.race_id = %s
        AND game.ended_at IS NULL AND entry.left_at IS NULL AND seat.away_since IS NULL
    LIMIT 1
"""


def lock_player(player_id: str) -> Player | None:
    return _PLAYERS.first(id=player_id, lock=True)


def get_room(room_id: int, *, lock: bool = False) -> Room | None:
    return _ROOMS.first(id=room_id, lock=lock)


def room_with_code(code: str, *, lock: bool = False) -> Room | None:
    return _ROOMS.first(code=code, lock=lock)


def own_room_with_code(code: str, player_id: str) -> Room | None:
    """Look among the player's own rooms, in which the code before the present one works too."""
    return next(iter(_ROOMS.where(_OWN_ROOM, code, code, player_id)), None)


def get_seat(room_id: int, player_id: str) -> Seat | None:
    """Return the player's seat, even if they have left or been removed."""
    return _SEATS.first(room_id=room_id, player_id=player_id)


def active_seat(room_id: int, player_id: str) -> Seat | None:
    seat = get_seat(room_id, player_id)
    return seat if seat and seat.is_active else None


def count_members(room: Room) -> int:
    return _count_seats("seat.room_id = %s", room.pk)


def count_rooms_of(player_id: str) -> int:
    return _count_seats("seat.player_id = %s", player_id)


def count_other_racers_present(room: Room, player_id: str) -> int:
    present = "seat.role = 'racer' AND seat.away_since IS NULL"
    return _count_seats(
        f"seat.room_id = %s AND seat.player_id != %s AND {present}", room.pk, player_id
    )


def seats_of(room: Room) -> list[Seat]:
    """Return the seats, longest held first. Of those who left, only the last race's are read."""
    seats = _SEATS.where(_ON_SHOW, room.pk, room.pk, room.race_number)
    return sorted(seats, key=lambda seat: seat.taken_at)


def labels_in_use(room: Room, *, except_player: str) -> list[str]:
    """In a class, someone who was removed may have been under another child's name."""
    source = _OTHERS if room.kind.keeps_seats else f"{_OTHERS} AND {_ACTIVE}"
    rows = select("seat.name, seat.number", source, room.pk, except_player)
    return [numbered(name, number) for name, number in rows]


def latest_race(room: Room) -> Race | None:
    """Return the race that is running or ran last, unless its lesson has ended."""
    if room.race_number == room.cleared_number:
        return None
    return _RACES.first(room_id=room.pk, number=room.race_number)


def unsettled_race(room: Room) -> Race | None:
    race = latest_race(room)
    return race if race and race.settled_at is None else None


def entries_of(race: Race) -> list[Entry]:
    entries = _ENTRIES.matching(race_id=race.pk)
    for entry in entries:
        entry.game.deal = race.deal
    return entries


def placed_in(race: Race, with_records: bool) -> list[Entry]:
    """Return a settled race's entries. They hold their results, so no game is read."""
    return _PLACED[with_records].matching(race_id=race.pk)


def get_entry(race: Race, player_id: str) -> Entry | None:
    return _ENTRIES.first(race_id=race.pk, player_id=player_id)


def is_anyone_playing(race: Race) -> bool:
    return bool(run(_ANYONE_PLAYING, race.room_id, race.pk))


def bots_of(race: Race) -> list[BotEntry]:
    return _BOTS.matching(race_id=race.pk)


def up_since(now: datetime) -> datetime:
    """Return when the oldest server process that is still alive started."""
    alive = _LEASES.where("rooms_lease.expires_at > %s", now)
    return min((lease.started_at for lease in alive), default=now)


def daily_play(room_ids: Collection[int], day: date) -> dict[int, DailyPlay]:
    if not room_ids:
        return {}
    begun = select("room.id, seat.player_id, game.status", _BEGUN, day, list(room_ids))
    play: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for room_id, player_id, status in begun:
        play[room_id][player_id] = status
    return {room_id: play[room_id] for room_id in room_ids}


def _count_seats(condition: str, *values: object) -> int:
    return int(run(_COUNT_SEATS + condition, *values)[0][0])
