"""Putting players' games into a race, and taking them out. Callers hold the room's lock."""

from collections.abc import Iterable, Sequence
from random import Random

import msgspec
from django.db.models import Min
from django.utils import timezone

from games.actions.starts import get_or_create_games
from games.coach.bots import play_as_bot
from games.models import Game
from games.state.coaches import coaches
from rooms.models import Entry, Race, Room, Seat


def enter_players(room: Room, race: Race, seats: Sequence[Seat]) -> None:
    """Enter each player's game on the race's deal. One that has not begun starts at "go"."""
    games = {g.player_id: g for g in get_or_create_games(race.deal, [s.player_id for s in seats])}
    unclaimed = [game.pk for game in games.values() if game.seq == 0 and game.go_at is None]
    Game.objects.filter(pk__in=unclaimed).update(go_at=race.starts_at)
    Entry.objects.bulk_create(_entry(room, race, seat, games[seat.player_id]) for seat in seats)


def _entry(room: Room, race: Race, seat: Seat, game: Game) -> Entry:
    entry = Entry(race=race, player_id=seat.player_id, game=game, earlier=is_earlier(game, race))
    if not room.kind.keeps_seats:
        entry.alias, entry.number = seat.alias, seat.number
        entry.credited_to_id = seat.credited_to_id
    return entry


def is_earlier(game: Game, race: Race) -> bool:
    return game.seq > 0 and game.go_at != race.starts_at


def remove_entry(race: Race, player_id: str) -> None:
    """Take a player out of a running race altogether. The caller has locked the race's games."""
    race.entries.filter(player=player_id).delete()
    release_unplayed(race, race.deal.games.filter(player=player_id))


def step_out(race: Race, player_id: str) -> None:
    """Stop a running race from waiting for a player."""
    race.entries.filter(player=player_id, left_at=None).update(left_at=timezone.now())


def release_unplayed(race: Race, games: Iterable[Game]) -> None:
    """Stop the clock on each daily that this race claimed and its player never began.

    Otherwise, played that evening or in the next race, it would be timed from this one's "go".
    """
    for game in games:
        if race.deal.date and game.seq == 0 and game.go_at == race.starts_at:
            others = Race.objects.filter(entries__game=game, settled_at=None).exclude(pk=race.pk)
            game.go_at = others.aggregate(go=Min("starts_at"))["go"]
            game.save(update_fields=["go_at"])


def enter_bots(race: Race, strengths: list[int]) -> None:
    deal, coach = race.deal, coaches().get(race.deal.mode)
    for strength in strengths:
        log = play_as_bot(deal.rules, deal.spec.reference, deal.dice, strength, Random(), coach)  # noqa: S311
        race.bots.create(strength=strength, log=msgspec.to_builtins(list(log)))
