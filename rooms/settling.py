"""Fixing a race's standings: once, by whichever process first sees that it is over."""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from core.db.mapper import Mapper
from core.db.sql import run
from games.models import Game
from games.results import places
from games.state.lookups import lock_games
from games.state.replay import as_of
from games.visibility import standing_of
from rooms.absence import GRACE, Attendance
from rooms.bots import bot_game
from rooms.changes import announce, lock_room
from rooms.entries import entries_of, release_unplayed
from rooms.models import BOTS, BotEntry, Entry, Placed, Race, Room, Seat
from rooms.standings import over_at

_SOMEONE_PLAYING = """
    SELECT 1 FROM rooms_entry
    JOIN games_game ON games_game.id = game_id
    JOIN rooms_seat ON rooms_seat.room_id = %s AND rooms_seat.player_id = rooms_entry.player_id
    WHERE race_id = %s AND ended_at IS NULL AND left_at IS NULL AND away_since IS NULL LIMIT 1
"""
_ENTRY_RESULTS = Mapper(Entry, ["result", "place"])
_BOT_RESULTS = Mapper(BotEntry, ["result", "place"])


@transaction.atomic
def settle_race(room_id: int) -> None:
    """Settle the room's race if it is over. Any process may call this, at any time."""
    still_running(lock_room(room_id))


def settle_overdue_races() -> None:
    """Settle the races that may have nobody left to notice: out of time, or deserted."""
    now = timezone.now()
    ended = Entry.objects.filter(race=OuterRef("pk"), game__ended_at__isnull=False)
    around = Seat.objects.filter(
        Q(away_since=None) | Q(away_since__gt=now - GRACE), room=OuterRef("room")
    )
    deserted = Exists(ended) & ~Exists(around)
    overdue = Race.objects.filter(Q(ends_at__lte=now) | deserted, settled_at=None)
    for room_id in list(overdue.values_list("room", flat=True)):
        settle_race(room_id)


def still_running(room: Room) -> Race | None:
    """Return the race that a locked room is running, having first settled one that is over."""
    race = room.running_race()
    if race is None:
        return None
    now = timezone.now()
    # Nearly always someone is still playing, and then the whole room need not be read.
    if now < race.ends_at and run(_SOMEONE_PLAYING, room.pk, race.pk):
        return race
    if over_at(race, entries_of(race), Attendance(room, now)) > now:
        return race
    fix_standings(room, race)
    return None


def fix_standings(room: Room, race: Race) -> None:
    """Write the results as they stand now, or as they stood at the time limit."""
    games = lock_games(Game.objects.filter(entries__race=race))
    # Read after the locks are held, so that it is later than every move already stored.
    now = timezone.now()
    race.settled_at = min(now, race.ends_at)
    race.save(update_fields=["settled_at"])
    _write_results(race, race.settled_at)

    release_unplayed(race, games)
    if race.deal.date is None:
        race.deal.revealed_at = now
        race.deal.save(update_fields=["revealed_at"])
    announce(room)


def restate_standings(room: Room, races: Iterable[Race]) -> None:
    """Work out the places of a locked room's races again, after a game was voided or restored."""
    for race in races:
        if race.settled_at:
            _write_results(race, race.settled_at)
    announce(room)


def _write_results(race: Race, instant: datetime) -> None:
    entries, bots = entries_of(race), BOTS.matching(race_id=race.pk)
    finals = [as_of(entry.game, instant) for entry in entries]
    # Nobody should have to wait for a bot: once the people are done, it finishes at once.
    everyone_ended = all(game.ended_at for game in finals)
    finals += [bot_game(bot, race, race.ends_at if everyone_ended else instant) for bot in bots]

    place_of = places(finals)
    placed: list[Placed] = [*entries, *bots]
    for entry, game in zip(placed, finals, strict=True):
        entry.result = entry.result or msgspec.to_builtins(standing_of(game))
        entry.place = place_of.get(game.pk)
    _ENTRY_RESULTS.update(entries)
    _BOT_RESULTS.update(bots)
