"""A room's day, as its members are sent it."""

from collections import OrderedDict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from core import clock
from games.engine.rules import Status
from games.state.dailies import daily_number
from rooms.models import Room, Seat
from rooms.state.days.results import DayResult
from rooms.state.days.sql import Activity, activity_in
from rooms.state.days.weeks import Fortnight, read_fortnights
from rooms.state.wire import DayLine, Ending, Person, Today

MOST_WAITED_FOR = 12
#: A rebuild changes results without announcing it, so nothing is kept for longer.
KEPT_FOR = timedelta(minutes=1)
ROOMS_KEPT = 500


class Reading(NamedTuple):
    today: Today
    activity: Activity
    changes_at: datetime


class _Kept(NamedTuple):
    reading: Reading
    content_version: int
    read_at: datetime


#: Every join reads its room, so a crowd that reconnects would work the same day out for each.
_kept: OrderedDict[tuple[int, str], _Kept] = OrderedDict()


def read_today(room: Room, active_seats: Sequence[Seat], now: datetime) -> Reading:
    """The activity is read first, so the sweep notices any move that the view has missed."""
    key, activity = (room.pk, room.code), activity_in([room.pk], clock.day_of(now))[room.pk]
    if (
        (kept := _kept.get(key))
        and (kept.content_version, kept.reading.activity) == (room.content_version, activity)
        and kept.read_at <= now < min(kept.read_at + KEPT_FOR, kept.reading.changes_at)
    ):
        return kept.reading

    fortnight = read_fortnights([room], now, active_seats)[room.pk]
    reading = Reading(_view(fortnight, now), activity, _changes_at(fortnight, now))
    _kept[key] = _Kept(reading, room.content_version, now)
    if len(_kept) > ROOMS_KEPT:
        _kept.popitem(last=False)
    return reading


def _view(fortnight: Fortnight, now: datetime) -> Today:
    day, days, labels = fortnight.today, fortnight.days, fortnight.labels
    mode, results = days.choices.daily_on(day), days.results.get(day, [])
    members = [s for s in days.seats.values() if s.is_active and not s.player.is_banned(now)]
    modes = {seat.player_id: days.choices.mode_on(day, seat.player_id) for seat in members}
    begun = {result.game.player_id for result in results}
    waiting = [seat for seat in members if seat.player_id not in begun]

    def person(seat: Seat) -> Person:
        return Person(seat.player_id, labels.of(seat.player), seat.player.character)

    return Today(
        date=day,
        number=daily_number(day),
        mode=mode,
        levels={player_id: own for player_id, own in modes.items() if own != mode},
        played=[_line(person(days.seats[each.game.player_id]), each) for each in results],
        waiting=[person(seat) for seat in waiting[:MOST_WAITED_FOR]],
        waiting_count=len(waiting),
        week=fortnight.table,
        champions=fortnight.champions,
        streak=fortnight.streak,
    )


def _changes_at(fortnight: Fortnight, now: datetime) -> datetime:
    """At midnight, or sooner if a member's ban ends."""
    players = (seat.player for seat in fortnight.days.seats.values())
    bans = [player.banned_until for player in players if player.is_banned(now)]
    return min([clock.end_of(fortnight.today), *filter(None, bans)])


def _line(person: Person, result: DayResult) -> DayLine:
    game, ending = result.game, None
    if game.ended_at and not game.void:
        size = game.deal.rules.size
        done = size if game.status == Status.WON else game.progress.done
        ending = Ending(game.count, done, size, game.final_ms, result.over_par)
    return DayLine(
        player=person.player,
        name=person.name,
        character=person.character,
        mode=game.deal.mode,
        status=Status(game.status),
        void=game.void,
        result=ending,
        place=result.place,
        points=result.points,
    )
