"""The results of a room's daily, day by day, worked out from the games.

A day is a race among that day's members. Once it is over, a game that is still in play is placed as
it stands, until the end of the next day, which is as long as it can be ranked.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple

from core import clock
from games.engine.rules import Status
from games.models import Game
from games.results import by_place, places
from games.state.pars import par_for_a_race
from games.state.replay import as_of
from rooms.models import Room, Seat
from rooms.scoring.points import race_points
from rooms.state.days.choices import Choices, read_choices
from rooms.state.days.sql import active_seats_in, begun_dailies, seats_with_ids, stays_in
from rooms.state.results.dailies import counts_for


class DayResult(NamedTuple):
    game: Game
    #: None for a game that is void, or still in play on its own day.
    place: int | None
    #: None for those too, and for a game that was quit before any other move.
    points: int | None
    #: None but for a win on a day with more than one level.
    over_par: int | None


@dataclass(frozen=True)
class Days:
    """Some days of one room."""

    choices: Choices
    #: By player: the members, and those who have been.
    seats: dict[str, Seat]
    #: The best first. A day that nobody played is missing.
    results: dict[date, list[DayResult]]

    def points_on(self, day: date) -> dict[str, int]:
        results = self.results.get(day, ())
        return {each.game.player_id: each.points for each in results if each.points is not None}

    def players_on(self, day: date) -> int:
        return sum(
            each.game.was_played and not each.game.void for each in self.results.get(day, ())
        )


def read_days(
    wanted: Mapping[Room, Collection[date]],
    now: datetime,
    *,
    members_since: date = date.max,
    active_seats: Sequence[Seat] | None = None,
) -> dict[int, Days]:
    """Work out some days of each room, in the same few queries however many there are.

    `members_since` adds the seats of those who left before the first of the days. Give
    `active_seats` if they have been read already.
    """
    dates = {day for days in wanted.values() for day in days}
    ids, first = [room.pk for room in wanted], min(dates)
    choices = read_choices(list(wanted), first)
    stays = stays_in(ids, min(first, members_since))
    active = active_seats_in(ids) if active_seats is None else active_seats
    former = seats_with_ids(stays.keys() - {seat.pk for seat in active})
    seats: dict[int, dict[str, Seat]] = {room_id: {} for room_id in ids}
    for seat in (*active, *former):
        if not seat.is_screen:
            seats[seat.room_id][seat.player_id] = seat
    games = begun_dailies({pk for by_player in seats.values() for pk in by_player}, dates)

    def days_of(room: Room) -> Days:
        counted: defaultdict[date, list[Game]] = defaultdict(list)
        for game in games:
            day, seat = game.deal.date, seats[room.pk].get(game.player_id)
            if (
                day
                and seat
                and day in wanted[room]
                and game.deal.mode == choices[room.pk].mode_on(day, game.player_id)
                and _was_begun_on(day, game)
                and counts_for(seat, stays.get(seat.pk, ()), game, now)
            ):
                counted[day].append(game)
        results = {day: _placed(day, played, now) for day, played in counted.items()}
        return Days(choices[room.pk], seats[room.pk], results)

    return {room.pk: days_of(room) for room in wanted}


def _was_begun_on(day: date, game: Game) -> bool:
    return game.ranked or (game.started_at is not None and clock.day_of(game.started_at) == day)


def _placed(day: date, played: Iterable[Game], now: datetime) -> list[DayResult]:
    closes_at = clock.end_of(day + timedelta(days=1))
    games = [
        game if game.ranked else as_of(game, closes_at)
        for game in sorted(played, key=lambda game: (game.began_at, game.player_id))
    ]
    pars = _pars(games)
    place_of = places(games, is_final=day < clock.day_of(now), pars=pars)
    points = race_points(games, place_of)

    def result(game: Game) -> DayResult:
        has_par = pars and game.status == Status.WON and not game.void
        over_par = game.count - pars[game.deal_id] if has_par else None
        return DayResult(game, place_of.get(game.pk), points.get(game.pk), over_par)

    return by_place(map(result, games))


def _pars(games: Sequence[Game]) -> dict[int, int]:
    """One level needs none. An ended game has stored its par, unless the coach was not ready."""
    deals = {game.deal_id: game.deal for game in games}
    if len(deals) == 1:
        return {}
    stored = {game.deal_id: game.par for game in games if game.par}
    won = {game.deal_id for game in games if game.status == Status.WON}
    return {pk: stored.get(pk) or (par_for_a_race(deals[pk]) if pk in won else 0) for pk in deals}
