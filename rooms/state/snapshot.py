"""Reading a room at one instant."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from core import clock
from games.models import is_countdown
from rooms.models import Race, Role, Room
from rooms.state.attendance import Attendance, is_over, over_at
from rooms.state.bots import finish_of
from rooms.state.lookups import not_joined
from rooms.state.next_deal import next_deal
from rooms.state.rows import lobby_rows, race_rows
from rooms.state.sql import DailyPlay, bots_of, daily_play, entries_of, get_room, latest_race
from rooms.state.wire import Bystander, Phase, RoomView, Row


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


def read_room(room_id: int) -> Snapshot | None:
    """Return the room as it is now, or None if its race is over and has yet to be settled."""
    room = get_room(room_id)
    if room is None:
        raise not_joined()
    attendance = Attendance(room, timezone.now())
    race = latest_race(room)
    entries, bots = (entries_of(race), bots_of(race)) if race else ([], [])

    deadlines = [attendance.absent_from(seat.player_id) for seat in attendance.seats]
    play = None
    if race and race.settled_at is None:
        if is_over(race, entries, attendance):
            return None
        finish = over_at(race, entries, attendance)
        deadlines += [race.starts_at, finish, *(finish_of(bot, race) for bot in bots)]
    else:
        play = daily_play([room_id], clock.day_of(attendance.now))[room_id]

    rows = race_rows(race, entries, bots, attendance) if race else lobby_rows(room, attendance)
    own_fields, changes_at = room.kind.describe(room, attendance, rows)
    deadlines.append(changes_at)
    return Snapshot(
        view=_view(room, race, rows, attendance, play, own_fields),
        member_ids=frozenset(seat.player_id for seat in attendance.seats),
        removed_ids=attendance.removed_ids,
        daily_play=play,
        expires_at=min((at for at in deadlines if at and at > attendance.now), default=None),
    )


def _view(
    room: Room,
    race: Race | None,
    rows: list[Row],
    attendance: Attendance,
    play: DailyPlay | None,
    own_fields: dict[str, Any],
) -> RoomView:
    online = [seat for seat in attendance.seats if seat.online]
    racer_ids = [seat.player_id for seat in attendance.racers]
    here = [Bystander(seat.player_id, attendance.labels.of(seat.player)) for seat in online]
    with_rows = {Bystander(row.player, row.name) for row in rows}
    return RoomView(
        code=room.code,
        version=room.version,
        name=room.name,
        locked=room.locked,
        reactions=room.reactions,
        host=room.host_id,
        stand_in=attendance.stand_in,
        mode=room.mode,
        deal=room.deal,
        minutes=room.time_limit // timedelta(minutes=1),
        bots=room.bots,
        next_deal=None if play is None else next_deal(room.deal, racer_ids, play).value,
        played=dict(play or {}),
        race=room.race_number,
        race_mode=race.deal.mode if race else None,
        race_daily=race.deal.number if race else None,
        phase=_phase(race, rows, attendance.now),
        starts_at=clock.to_ms(race.starts_at) if race else None,
        ends_at=clock.to_ms(race.ends_at) if race else None,
        rows=rows,
        others=[member for member in here if member not in with_rows],
        watchers=[seat.player_id for seat in online if seat.role == Role.WATCHER],
        **own_fields,
    )


def _phase(race: Race | None, rows: list[Row], now: datetime) -> Phase:
    if race is None:
        return "lobby"
    if race.settled_at:
        return "finished"
    has_begun = any(row.seq and not row.earlier for row in rows)
    return "countdown" if is_countdown(race.starts_at, now) and not has_begun else "racing"
