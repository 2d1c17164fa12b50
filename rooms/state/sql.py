"""The reads behind a room's snapshot, its results and a join, in plain SQL.

Every push of a room reads a snapshot. A join through the ORM takes three times the CPU, which
matters when a thousand players reconnect at once.
"""

# ruff: noqa: S608 - only this module's own constants are put into the SQL
from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import date, datetime
from typing import NamedTuple

from accounts.models import PLAY_FIELDS, Player
from core.db.mapper import Mapper
from core.db.sql import run, select
from games.models import Deal, Game
from games.registry import MODES
from rooms.models import BotEntry, Entry, Lease, Match, Race, RaceDeal, Room, Seat, numbered

#: The status of each member's game on the daily that they would race next, if they have begun it.
DailyPlay = Mapping[str, str]

_PLAYERS = Mapper(Player, PLAY_FIELDS)
_ROOMS = Mapper(Room)
_SEATS = Mapper(Seat, player=_PLAYERS)
_RACE_DEALS = Mapper(RaceDeal, race=Mapper(Race), deal=Mapper(Deal))
_MATCHES = Mapper(Match)
_SHOWN = [
    "race", "player", "game", "alias", "number", "earlier", "left_at", "team", "result", "place",
    "points",
]  # fmt: skip
_PLACED = {False: Mapper(Entry, _SHOWN, player=_PLAYERS), True: Mapper(Entry, player=_PLAYERS)}
#: Without the game's last move and track, or the entry's record, which no row shows.
_ENTRIES = Mapper(
    Entry,
    _SHOWN,
    game=Mapper(Game, [f.name for f in Game._meta.fields if f.name not in ("last", "track")]),
    player=_PLAYERS,
)
_NAMED = Mapper(Entry, ["player", "alias", "number"], player=_PLAYERS)
_BOTS = Mapper(BotEntry)
_LEASES = Mapper(Lease, ["started_at"])
_ACTIVE = "seat.role IN ('racer', 'watcher')"
_BEGUN = f"""
    FROM rooms_room AS room
    JOIN rooms_seat AS seat ON seat.room_id = room.id
    LEFT JOIN rooms_level AS own ON own.room_id = room.id
        AND own.player_id = COALESCE(seat.credited_to_id, seat.player_id)
        AND own.game || ' ' || room.mode = ANY(%s)
    JOIN games_deal AS deal ON deal.mode = COALESCE(own.mode, room.mode) AND deal.date = %s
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
        WHERE race.room_id = %s AND race.number BETWEEN %s AND %s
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
_LEVELS = "FROM rooms_level AS own WHERE own.room_id = %s"
_IN_MATCH = """
    FROM {} AS entry JOIN rooms_race AS race ON race.id = entry.race_id WHERE race.match_id = %s
"""


class MatchEntry(NamedTuple):
    """As much of an entry as a match's table needs. A big match has nearly two thousand."""

    id: int
    leg: int
    place: int | None
    points: int | None
    player: str = ""
    team: int | None = None
    merits_as_json: str | None = None
    bot: int | None = None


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


def seats_of(room: Room, races: int = 1) -> list[Seat]:
    """Return the seats, longest held first. Of those who left, only the last races' are read."""
    seats = _SEATS.where(_ON_SHOW, room.pk, room.pk, room.race_number - races + 1, room.race_number)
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
    numbered_so = "rooms_race.room_id = %s AND rooms_race.number = %s"
    if not (dealt := _RACE_DEALS.where(numbered_so, room.pk, room.race_number)):
        return None
    race = dealt[0].race
    race.dealt = dealt
    race.deal = next(each.deal for each in dealt if each.deal_id == race.deal_id)
    return race


def match_of(race: Race | None) -> Match | None:
    return _MATCHES.first(id=race.match_id) if race and race.match_id else None


def unsettled_race(room: Room) -> Race | None:
    race = latest_race(room)
    return race if race and race.settled_at is None else None


def unfinished_match(room: Room) -> Match | None:
    match = match_of(latest_race(room))
    return match if match and match.ended_at is None else None


def entries_of(race: Race) -> list[Entry]:
    entries = _ENTRIES.matching(race_id=race.pk)
    deals = {each.deal_id: each.deal for each in race.dealt}
    # A latecomer may have brought another level since the race was read.
    entries = [entry for entry in entries if entry.game.deal_id in deals]
    for entry in entries:
        entry.game.deal = deals[entry.game.deal_id]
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


def levels_in(room: Room) -> dict[str, dict[str, str]]:
    """Map the id of each person who has a level to their mode in each game."""
    levels: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for player_id, game, mode in sorted(
        select("own.player_id, own.game, own.mode", _LEVELS, room.pk)
    ):
        levels[player_id][game] = mode
    return dict(levels)


def match_entries(match: Match) -> list[MatchEntry]:
    """Return the people's entries and the bots', each in the order that they were made."""
    columns = "entry.id, race.leg, entry.place, entry.points"
    people = select(
        f"{columns}, entry.player_id, entry.team, CAST(entry.merits AS text)",
        _IN_MATCH.format("rooms_entry"),
        match.pk,
    )
    bots = select(f"{columns}, entry.strength", _IN_MATCH.format("rooms_botentry"), match.pk)
    return [MatchEntry(*row) for row in sorted(people)] + [
        MatchEntry(pk, leg, place, points, bot=strength)
        for pk, leg, place, points, strength in sorted(bots)
    ]


def named_entries(entry_ids: Collection[int]) -> list[Entry]:
    """Read just enough of some entries to label them."""
    return _NAMED.where("rooms_entry.id = ANY(%s)", list(entry_ids))


def up_since(now: datetime) -> datetime:
    """Return when the oldest server process that is still alive started."""
    alive = _LEASES.where("rooms_lease.expires_at > %s", now)
    return min((lease.started_at for lease in alive), default=now)


def daily_play(room_ids: Collection[int], day: date) -> dict[int, DailyPlay]:
    if not room_ids:
        return {}
    games_and_modes = [f"{mode.game.slug} {key}" for key, mode in MODES.items()]
    columns = "room.id, seat.player_id, game.status"
    begun = select(columns, _BEGUN, games_and_modes, day, list(room_ids))
    play: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for room_id, player_id, status in begun:
        play[room_id][player_id] = status
    return {room_id: play[room_id] for room_id in room_ids}


def _count_seats(condition: str, *values: object) -> int:
    return int(run(_COUNT_SEATS + condition, *values)[0][0])
