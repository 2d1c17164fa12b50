"""Keeping a choice for the days that it has held on. Callers hold the room's lock.

A choice is kept through today if today has been played under it, and otherwise through yesterday.
The first one kept for a day stands, so a member adds one row a day at most.
"""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter

from django.utils import timezone

from accounts.models import Player
from core import clock
from games.models import Game
from games.registry import GAMES, MODES
from games.state.dailies import games_on_dailies
from rooms.models import PastLevel, Room
from rooms.state.days.choices import read_choices
from rooms.state.days.results import read_days


def change_daily(room: Room, mode: str) -> None:
    """Set `room.daily` without saving it. If anyone has begun today's, it starts tomorrow."""
    if mode != room.daily:
        now = timezone.now()
        today = clock.day_of(now)
        is_begun = bool(read_days({room: [today]}, now)[room.pk].results)
        through = _last_day_held(today, is_begun=is_begun)
        room.past_dailies.get_or_create(through=through, defaults={"mode": room.daily})
        room.daily = mode


def keep_levels(room: Room, player_ids: Collection[str], game: str) -> None:
    """Call before these players' levels in a game are changed or deleted."""
    today, modes = clock.today(), [mode.key for mode in GAMES[game].modes]
    games = games_on_dailies(today, today).filter(deal__mode__in=modes, seq__gt=0)
    begun = set(games.filter(player__in=player_ids).values_list("player", flat=True))
    levels = dict(
        room.levels.filter(player__in=player_ids, game=game).values_list("player", "mode")
    )
    kept = [
        PastLevel(
            room=room,
            player_id=pk,
            game=game,
            through=_last_day_held(today, is_begun=pk in begun),
            mode=levels.get(pk, ""),
        )
        for pk in player_ids
    ]
    PastLevel.objects.bulk_create(kept, ignore_conflicts=True)


def merge_past_levels(guest: Player, account: Player) -> None:
    """Give the account, for each day that either played, the level of whichever moved first.

    Call while each still has their own games. Until both existed, every day was the elder's.
    """
    elder, younger = sorted([guest, account], key=attrgetter("joined_at"))
    eve = clock.day_of(younger.joined_at) - timedelta(days=1)
    movers = _first_movers([guest, account], after=eve) | {(game, eve): elder.pk for game in GAMES}
    shared = set(account.seats.values_list("room", flat=True))
    for room in Room.objects.counting_dailies().filter(seats__player=guest):
        choices, is_shared = read_choices([room], eve)[room.pk], room.pk in shared
        held = [
            (game, choices.level_on(day, mover if is_shared else guest.pk, game), day)
            for (game, day), mover in sorted(movers.items())
        ]
        both = room.past_levels.filter(player__in=[guest, account])
        both.exclude(player=elder if is_shared else guest, through__lt=eve).delete()
        both.update(player=account)
        PastLevel.objects.bulk_create(
            PastLevel(room=room, player=account, game=game, mode=mode, through=max(run)[2])
            for (game, mode), run in groupby(held, key=lambda each: each[:2])
        )


def _first_movers(players: list[Player], after: date) -> dict[tuple[str, date], str]:
    """Map each game and day to whichever player began one of its dailies first."""
    games = Game.objects.filter(player__in=players, began_at__gte=clock.end_of(after))
    latest_first = games.order_by("-began_at").values_list("deal__mode", "deal__date", "player")
    return {(MODES[m].game.slug, day): pk for m, day, pk in latest_first if day and day > after}


def _last_day_held(today: date, *, is_begun: bool) -> date:
    return today if is_begun else today - timedelta(days=1)
