"""Reading a room at one instant."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.utils import timezone

from core import clock
from core.languages import ENGLISH, speaking
from games.models import is_countdown
from rooms.models import Entry, Race, Role, Room
from rooms.scoring.points import team_results
from rooms.state.attendance import Attendance, is_over, over_at
from rooms.state.bots import finish_of
from rooms.state.days.sql import Activity
from rooms.state.days.today import read_today
from rooms.state.due import has_last_call, is_last_call_due, is_next_race_due
from rooms.state.lookups import not_joined
from rooms.state.next_deal import next_deal
from rooms.state.results.matches import view_of_match
from rooms.state.rows import lobby_rows, race_rows
from rooms.state.sql import (
    DailyPlay,
    bots_of,
    daily_play,
    entries_of,
    get_room,
    latest_race,
    match_of,
)
from rooms.state.wire import Bystander, Phase, RoomView, Row, TeamScore


@dataclass(frozen=True)
class Snapshot:
    """The view, with what a process needs in order to tell when it is out of date."""

    view: RoomView
    member_ids: frozenset[str]
    removed_ids: frozenset[str]
    #: None while a race runs, since the next deal is not on show then.
    daily_play: DailyPlay | None
    #: None unless the view has `today`.
    activity: Activity | None
    #: The next instant at which the view changes without anyone doing anything.
    expires_at: datetime | None

    def has_expired(self, now: datetime) -> bool:
        return self.expires_at is not None and self.expires_at <= now


def read_room(room_id: int) -> Snapshot | None:
    """Return the room as it is now, or None if it must first take a step that is due.

    All its members are sent the same, so bots and others who have no name are named in English.
    """
    with speaking(ENGLISH):
        return _read_room(room_id)


def _read_room(room_id: int) -> Snapshot | None:
    room = get_room(room_id)
    if room is None:
        raise not_joined()
    race = latest_race(room)
    attendance = Attendance(room, timezone.now(), races_on_show=(race and race.leg) or 1)
    entries, bots = (entries_of(race), bots_of(race)) if race else ([], [])
    match = match_of(race)

    deadlines = [attendance.absent_from(seat.player_id) for seat in attendance.seats]
    play = None
    if race and race.settled_at is None:
        if is_over(race, entries, attendance) or is_last_call_due(room, race, entries, attendance):
            return None
        finish = over_at(race, entries, attendance)
        deadlines += [race.starts_at, finish, *(finish_of(bot, race) for bot in bots)]
    elif match and is_next_race_due(match, attendance):
        return None
    else:
        play = daily_play([room_id], clock.day_of(attendance.now))[room_id]
        deadlines.append(match.next_at if match else None)

    today = activity = None
    is_in_match = bool(match and not match.ended_at)
    if room.kind.counts_dailies and play is not None and not is_in_match:
        today, activity, turns_at = read_today(room, attendance.seats, attendance.now)
        deadlines.append(turns_at)

    rows = (
        race_rows(room, race, entries, bots, attendance) if race else lobby_rows(room, attendance)
    )
    fields, changes_at = room.kind.describe(room, attendance, rows)
    deadlines.append(changes_at)
    fields |= _race_fields(race, entries, rows, attendance.now) | {
        "match": race and match and view_of_match(room, match, race.leg, attendance.labels),
        "last_call": has_last_call(room, in_match=is_in_match),
        "today": today,
    }
    return Snapshot(
        view=_view(room, rows, attendance, play, fields),
        member_ids=frozenset(seat.player_id for seat in attendance.seats),
        removed_ids=attendance.removed_ids,
        daily_play=play,
        activity=activity,
        expires_at=min((at for at in deadlines if at and at > attendance.now), default=None),
    )


def _view(
    room: Room,
    rows: list[Row],
    attendance: Attendance,
    play: DailyPlay | None,
    fields: dict[str, Any],
) -> RoomView:
    online = [seat for seat in attendance.seats if seat.online]
    racer_ids = [seat.player_id for seat in attendance.racers]
    here = [
        Bystander(s.player_id, attendance.labels.of(s.player), s.player.character, s.team)
        for s in online
    ]
    with_rows = {(row.player, row.name) for row in rows}
    return RoomView(
        code=room.code,
        version=room.version,
        name=room.name,
        locked=room.locked,
        reactions=room.reactions,
        host=room.host_id,
        stand_in=attendance.stand_in,
        daily=room.daily if room.kind.counts_dailies else None,
        mode=room.mode,
        deal=room.deal,
        minutes=room.time_limit // timedelta(minutes=1),
        bots=room.bots,
        teams=room.teams,
        next_deal=None if play is None else next_deal(room.deal, racer_ids, play).value,
        played=dict(play or {}),
        race=room.race_number,
        rows=rows,
        others=[member for member in here if (member.player, member.name) not in with_rows],
        watchers=[seat.player_id for seat in online if seat.role == Role.WATCHER],
        screens=[seat.player_id for seat in online if seat.is_screen],
        **fields,
    )


def _race_fields(
    race: Race | None, entries: list[Entry], rows: list[Row], now: datetime
) -> dict[str, Any]:
    if race is None:
        return {"phase": "lobby"}
    teams = team_results((entry.team, entry.points) for entry in entries) if race.settled_at else {}
    sizes = Counter(entry.team for entry in entries)
    carrots = sum(entry.game.deal.rules.winning_carrots for entry in entries)
    return {
        "race_mode": race.deal.mode,
        "race_daily": race.deal.number,
        "has_levels": race.has_levels,
        "phase": _phase(race, rows, now),
        "starts_at": clock.to_ms(race.starts_at),
        "ends_at": clock.to_ms(race.ends_at),
        "last_call_at": race.last_call_at and clock.to_ms(race.last_call_at),
        "ended_at": race.settled_at and clock.to_ms(race.settled_at),
        "goal": race.goal_share and ceil(race.goal_share * carrots),
        "team_scores": [TeamScore(team, *result, sizes[team]) for team, result in teams.items()],
    }


def _phase(race: Race, rows: list[Row], now: datetime) -> Phase:
    if race.settled_at:
        return "finished"
    has_begun = any(row.seq and not row.earlier for row in rows)
    return "countdown" if is_countdown(race.starts_at, now) and not has_begun else "racing"
