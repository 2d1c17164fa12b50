"""A room as its members see it. It is the same for them all, so it holds progress only."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import msgspec
from django.utils import timezone
from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.models import Player
from accounts.names import name_key
from games import clock
from games.rules.contract import Status
from games.rules.modes import MODES
from games.visibility import Standing, standing_of
from rooms.absence import Attendance
from rooms.changes import not_joined
from rooms.dealing import DailyPlay, daily_play, next_deal
from rooms.entries import entries_of
from rooms.models import Entry, Race, Role, Room
from rooms.settling import settle_race
from rooms.standings import over_at, places

Phase = Literal["lobby", "countdown", "racing", "finished"]


class Row(Struct, frozen=True, kw_only=True):
    player: str
    name: str
    online: bool
    game: str | None = None
    seq: int = 0
    status: Status | None = None
    done: int = 0
    of: int
    count: int = 0
    elapsed_ms: int | None = None
    place: int | None = None
    earlier: bool = False


class Bystander(Struct, frozen=True):
    """A member who is online and has no row: a watcher, or someone waiting for the next race."""

    player: str
    name: str
    watching: bool


class RoomView(Struct, frozen=True, kw_only=True):
    code: str
    version: int
    mode: str
    deal: str
    next_deal: str | None
    locked: bool
    host: str
    stand_in: str | None
    race: int
    race_mode: str | None
    race_daily: int | None
    phase: Phase
    starts_at: int | None
    ends_at: int | None
    rows: list[Row]
    others: list[Bystander]


@dataclass(frozen=True)
class Snapshot:
    """The view, with what a process needs in order to tell when it is out of date."""

    view: RoomView
    member_ids: frozenset[str]
    removed_ids: frozenset[str]
    #: None while a race runs, since the next deal is not on show then.
    daily_play: DailyPlay | None
    #: The next instant at which the view changes without anyone doing anything.
    expires_at: datetime | None

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


def read_room(room_id: int) -> Snapshot:
    """Return the room as it is now, settling its race first if that is over."""
    room = Room.objects.filter(pk=room_id).first()
    if room is None:
        raise not_joined()
    attendance = Attendance(room, timezone.now())
    race = room.latest_race()
    entries = entries_of(race) if race else []

    deadlines = [attendance.absent_from(seat.player_id) for seat in attendance.seats]
    play = None
    if race and race.settled_at is None:
        finish = over_at(race, entries, attendance)
        if finish <= attendance.now:
            settle_race(room_id)
            return read_room(room_id)
        deadlines += [race.starts_at, finish]
    else:
        play = daily_play([room_id], clock.day_of(attendance.now))[room_id]

    return Snapshot(
        view=_view(room, race, entries, attendance, play),
        member_ids=frozenset(seat.player_id for seat in attendance.seats),
        removed_ids=attendance.removed_ids,
        daily_play=play,
        expires_at=min((at for at in deadlines if at and at > attendance.now), default=None),
    )


def _view(
    room: Room,
    race: Race | None,
    entries: Sequence[Entry],
    attendance: Attendance,
    play: DailyPlay | None,
) -> RoomView:
    seats = attendance.seats
    # Entries outlive seats, so they go first: the standings keep their names when a Sam leaves.
    watching_host = [s for s in seats if s.player_id == room.host_id and s.role == Role.WATCHER]
    names = _distinct_names(
        [seat.player for seat in watching_host]
        + [entry.player for entry in entries]
        + [seat.player for seat in seats]
    )
    rows = _race_rows(entries, attendance, names) if race else _lobby_rows(room, attendance, names)
    with_rows = {row.player for row in rows}
    racer_ids = [seat.player_id for seat in seats if seat.online and seat.role == Role.RACER]
    return RoomView(
        code=room.code,
        version=room.version,
        mode=room.mode,
        deal=str(room.deal),
        next_deal=None if play is None else next_deal(room.deal, racer_ids, play).value,
        locked=room.locked,
        host=room.host_id,
        stand_in=attendance.stand_in,
        race=room.race_number,
        race_mode=race.deal.mode if race else None,
        race_daily=race.deal.number if race else None,
        phase=_phase(race, attendance.now),
        starts_at=clock.to_ms(race.starts_at) if race else None,
        ends_at=clock.to_ms(race.ends_at) if race else None,
        rows=rows,
        others=[
            Bystander(seat.player_id, names[seat.player_id], seat.role == Role.WATCHER)
            for seat in seats
            if seat.online and seat.player_id not in with_rows
        ],
    )


def _phase(race: Race | None, now: datetime) -> Phase:
    if race is None:
        return "lobby"
    if race.settled_at:
        return "finished"
    return "countdown" if now < race.starts_at else "racing"


def _lobby_rows(room: Room, attendance: Attendance, names: dict[str, str]) -> list[Row]:
    """Someone whose phone has just locked keeps their row: they would race on coming back."""
    size = MODES[room.mode].size
    return [
        Row(player=seat.player_id, name=names[seat.player_id], online=seat.online, of=size)
        for seat in attendance.seats
        if seat.role == Role.RACER and not attendance.is_absent(seat.player_id)
    ]


def _race_rows(
    entries: Sequence[Entry], attendance: Attendance, names: dict[str, str]
) -> list[Row]:
    provisional = places(e.game for e in entries if e.game.ended_at and not e.result)

    def row(entry: Entry) -> Row:
        seat = attendance.seat_of(entry.player_id)
        standing = (
            msgspec.convert(entry.result, Standing) if entry.result else standing_of(entry.game)
        )
        return Row(
            **asdict(replace(standing, player=entry.player_id, game=entry.game_id)),
            name=names[entry.player_id],
            online=seat is not None and seat.online,
            place=entry.place or provisional.get(entry.game_id),
            earlier=entry.earlier,
        )

    return [row(entry) for entry in sorted(entries, key=lambda entry: entry.place or 0)]


def _distinct_names(players: Iterable[Player]) -> dict[str, str]:
    """Tell two Sams apart: whoever came later is "Sam 2"."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    for player in players:
        if player.pk not in names:
            name, number = player.name, 1
            while (key := name_key(name)) in taken:
                number += 1
                name = f"{player.name} {number}"
            taken.add(key)
            names[player.pk] = name
    return names
