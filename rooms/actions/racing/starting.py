"""Starting a race in a locked room that is running none."""

from datetime import date

from django.utils import timezone

from core import clock
from games.models import COUNTDOWN, Deal
from rooms.actions.racing.entries import add_deals, deal_for, enter_bots, enter_players, modes_of
from rooms.actions.racing.teams import fill_teams
from rooms.actions.saving import save_and_announce
from rooms.models import DealChoice, Match, Race, Room, Seat
from rooms.state.attendance import Attendance
from rooms.state.next_deal import next_deal
from rooms.state.results.ghosts import MOST_GHOSTS, ghosts_in
from rooms.state.sql import daily_play, levels_in


def start_race(room: Room, match: Match | None = None, leg: int = 0) -> None:
    """Start the race that the room has chosen, or else race number `leg` of a match."""
    now = timezone.now()
    starts_at = now + COUNTDOWN
    racers = Attendance(room, now).racers
    fill_teams(room, racers)
    mode = match.modes[leg - 1] if match else room.mode
    day = None if match else _daily_to_race(room, racers, clock.day_of(starts_at))
    ghosts = _seats_of_ghosts(room, racers, day) if day and racers else []
    modes = modes_of(room, [*racers, *ghosts], mode)
    # In one order, since two rooms that were dealing the same dailies could wait for each other.
    deals = {each: deal_for(each, day) for each in sorted({mode, *modes.values()})}

    room.race_number += 1
    race = Race(room=room, number=room.race_number, deal=deals[mode], match=match, leg=leg)
    race.starts_at, race.ends_at = starts_at, starts_at + (match or room).time_limit
    race.goal_share, race.dealt = room.kind.goal_share(room, mode), []
    race.lesson = room.cleared_number
    race.save()
    add_deals(race, deals.values())
    enter_players(room, race, modes, racers, ghosts)
    enter_bots(race, room.bots)
    save_and_announce(room)


def _daily_to_race(room: Room, racers: list[Seat], day: date) -> date | None:
    play = daily_play([room.pk], day)[room.pk]
    choice = next_deal(room.deal, [seat.player_id for seat in racers], play)
    return day if choice == DealChoice.DAILY else None


def _seats_of_ghosts(room: Room, racers: list[Seat], day: date) -> list[Seat]:
    """Whoever has ended the daily of their level is in its race, there or not."""
    levels = {mode for own in levels_in(room).values() for mode in own.values()}
    dailies = Deal.objects.filter(date=day, mode__in=[room.mode, *levels])
    ended = {(g.game.player_id, deal.mode) for deal in dailies for g in ghosts_in(room, deal)}
    absent = {player_id for player_id, _mode in ended} - {seat.player_id for seat in racers}
    seats = list(room.seats.filter(player__in=absent))
    modes = modes_of(room, seats, room.mode)
    return [s for s in seats if (s.player_id, modes[s.player_id]) in ended][:MOST_GHOSTS]
