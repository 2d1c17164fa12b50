"""Holding ranked wins that were played faster than a person can."""

from itertools import pairwise
from statistics import median_low
from typing import Any

from django.dispatch import receiver

from core import clock
from games.engine.rules import Status
from games.models import Game
from games.signals import game_ended
from games.state.replay import replay
from moderation.models import Flag

#: It takes about this long just to react to something appearing, before any reading or typing.
QUICK_MS = 200
#: Half of a person's moves may be that quick, where every other move can be chosen ahead.
QUICK_SHARE = 0.75


def thinking_times(game: Game) -> list[int]:
    """Return the milliseconds between the moves that got the game somewhere.

    A child who hammers the keys makes many quick slips, so slips are left out.
    """
    instants = [step.at for step in replay(game) if not step.outcome.is_slip]
    return [clock.ms_between(before, after) for before, after in pairwise(instants)]


@receiver(game_ended)
def hold_if_too_quick(game: Game, **kwargs: Any) -> None:
    if not (game.ranked and game.status == Status.WON):
        return
    times = thinking_times(game)
    quick = sum(ms < QUICK_MS for ms in times)
    if times and quick >= QUICK_SHARE * len(times):
        game.held = True
        game.save(update_fields=["held"])
        Flag.objects.create(
            game=game, moves=len(times), quick_moves=quick, median_ms=median_low(times)
        )
