"""Choosing, starting and ending races, for the host or, while the host is away, a stand-in."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core import clock
from core.refusals import Code, Refusal
from core.throttles import FRESH_DEALS, Requester
from games.actions.deals import create_fresh_deal, get_or_create_daily
from games.models import COUNTDOWN
from rooms.actions.entries import enter_bots, enter_players
from rooms.actions.saving import save_and_announce
from rooms.actions.settlement import end_any_race, settle_and_get_running_race, settle_race_if_over
from rooms.models import DealChoice, Race, Room, Seat
from rooms.permissions import lock_as_host
from rooms.state.attendance import Attendance
from rooms.state.ghosts import ghosts_in
from rooms.state.next_deal import next_deal
from rooms.state.sql import daily_play, get_room, unsettled_race

LONGEST_RACE_MINUTES = 120


@transaction.atomic
def choose_race_as_host(
    player_id: str,
    room_id: int,
    mode: str | None = None,
    deal: str | None = None,
    minutes: int | None = None,
    bots: list[int] | None = None,
) -> None:
    room = _lock_between_races(player_id, room_id)
    room.mode = mode or room.mode
    room.deal = deal or room.deal
    room.time_limit = timedelta(minutes=minutes) if minutes else room.time_limit
    room.bots = room.bots if bots is None else sorted(set(bots))
    save_and_announce(room)


def start_race_as_host(player_id: str, room_id: int) -> None:
    # Apart, since one transaction could not lock two races' games in order.
    if (room := get_room(room_id)) and unsettled_race(room):
        settle_race_if_over(room_id)
    with transaction.atomic():
        room = lock_as_host(player_id, room_id, or_stand_in=True)
        if unsettled_race(room):
            raise _race_running()
        FRESH_DEALS.spend(Requester(player_id))
        _start_race(room)


def _start_race(room: Room) -> None:
    now = timezone.now()
    starts_at = now + COUNTDOWN
    day = clock.day_of(starts_at)
    racers = Attendance(room, now).racers
    racer_ids = [seat.player_id for seat in racers]
    choice = next_deal(room.deal, racer_ids, daily_play([room.pk], day)[room.pk])

    room.race_number += 1
    race = room.races.create(
        number=room.race_number,
        deal=get_or_create_daily(room.mode, day)
        if choice == DealChoice.DAILY
        else create_fresh_deal(room.mode),
        starts_at=starts_at,
        ends_at=starts_at + room.time_limit,
    )
    enter_players(room, race, [*racers, *_seats_of_ghosts(room, race, racer_ids)])
    enter_bots(race, room.bots)
    save_and_announce(room)


def _seats_of_ghosts(room: Room, race: Race, racer_ids: list[str]) -> list[Seat]:
    """Whoever has ended the daily is in its race, there or not, as long as someone is racing."""
    if not (race.deal.date and racer_ids):
        return []
    ghost_ids = [ghost.game.player_id for ghost in ghosts_in(room, race.deal)]
    return list(room.seats.filter(player__in=ghost_ids).exclude(player__in=racer_ids))


@transaction.atomic
def extend_race_as_host(player_id: str, room_id: int, minutes: int) -> None:
    room = lock_as_host(player_id, room_id, or_stand_in=True)
    race = settle_and_get_running_race(room)
    if race is None:
        raise Refusal(Code.RACE_NOT_RUNNING, _("No race is running."))
    latest = race.starts_at + timedelta(minutes=LONGEST_RACE_MINUTES)
    race.ends_at = min(latest, race.ends_at + timedelta(minutes=minutes))
    race.save(update_fields=["ends_at"])
    save_and_announce(room)


@transaction.atomic
def end_race_as_host(player_id: str, room_id: int) -> None:
    end_any_race(lock_as_host(player_id, room_id, or_stand_in=True))


def _lock_between_races(player_id: str, room_id: int) -> Room:
    room = lock_as_host(player_id, room_id, or_stand_in=True)
    if settle_and_get_running_race(room):
        raise _race_running()
    return room


def _race_running() -> Refusal:
    return Refusal(Code.RACE_RUNNING, _("A race is already running."))
