"""Putting players' games into a race, and taking them out. Callers hold the room's lock."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from random import Random

import msgspec
from django.db.models import Min
from django.utils import timezone

from games.actions.deals import create_fresh_deal, get_or_create_daily
from games.actions.starts import get_or_create_games
from games.coach.bots import play_as_bot
from games.models import Deal, Game
from games.registry import MODES
from games.state.coaches import coaches
from games.state.pars import par_for_a_race
from rooms.models import Entry, Race, RaceDeal, Room, Seat
from rooms.state.sql import levels_in


def modes_of(room: Room, seats: Iterable[Seat], mode: str) -> dict[str, str]:
    """Map each seat's player to the mode in which they race when the room has chosen `mode`."""
    levels, game = levels_in(room), MODES[mode].game.slug
    return {seat.player_id: levels.get(seat.person_id, {}).get(game, mode) for seat in seats}


def deal_for(mode: str, day: date | None) -> Deal:
    return get_or_create_daily(mode, day) if day else create_fresh_deal(mode)


def add_deals(race: Race, deals: Iterable[Deal]) -> None:
    added = [RaceDeal(race=race, deal=deal, par=par_for_a_race(deal)) for deal in deals]
    race.dealt += RaceDeal.objects.bulk_create(added)


def enter_latecomer(room: Room, race: Race, seat: Seat) -> None:
    modes = modes_of(room, [seat], race.deal.mode)
    if missing := set(modes.values()) - {each.deal.mode for each in race.dealt}:
        add_deals(race, [deal_for(mode, race.deal.date) for mode in missing])
    enter_players(room, race, modes, [seat])


def enter_players(
    room: Room,
    race: Race,
    modes: Mapping[str, str],
    racers: Sequence[Seat],
    ghosts: Sequence[Seat] = (),
) -> None:
    """Enter each player's game on their level's deal. One that has not begun starts at "go"."""
    deals = {each.deal.mode: each.deal for each in race.dealt}
    games = get_or_create_games({player_id: deals[mode] for player_id, mode in modes.items()})
    unclaimed = [game.pk for game in games.values() if game.seq == 0 and game.go_at is None]
    Game.objects.filter(pk__in=unclaimed).update(go_at=race.starts_at)
    Entry.objects.bulk_create(
        [_entry(room, race, seat, games[seat.player_id], seat.team) for seat in racers]
        + [_entry(room, race, seat, games[seat.player_id], team=None) for seat in ghosts]
    )


def _entry(room: Room, race: Race, seat: Seat, game: Game, team: int | None) -> Entry:
    entry = Entry(race=race, player_id=seat.player_id, game=game, team=team)
    entry.earlier = is_earlier(game, race)
    if not room.kind.keeps_seats:
        entry.alias, entry.number = seat.alias, seat.number
        entry.credited_to_id = seat.credited_to_id
    return entry


def is_earlier(game: Game, race: Race) -> bool:
    return game.seq > 0 and game.go_at != race.starts_at


def remove_entry(race: Race, player_id: str) -> None:
    """Take a player out of a running race altogether. The caller has locked the race's games."""
    games = list(Game.objects.filter(entries__race=race, entries__player=player_id))
    race.entries.filter(player=player_id).delete()
    release_unplayed(race, games)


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
