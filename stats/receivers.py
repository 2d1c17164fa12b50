"""Tallies moves in the transaction that stores them."""

from itertools import groupby
from typing import Any

from django.dispatch import receiver

from core.db.mapper import Mapper
from games.models import Game
from games.signals import game_hinted, games_moved
from games.state.replay import Step, replay
from stats.ledger import StoredLedger, is_notable
from stats.records import times_of

_AVERAGES = Mapper(Game, ["average_ms"])


@receiver(games_moved)
def tally(steps: list[Step], **kwargs: Any) -> None:
    notable = sorted(filter(is_notable, steps), key=lambda step: step.game.player_id)
    for player_id, own_steps in groupby(notable, key=lambda step: step.game.player_id):
        ledger = StoredLedger(player_id)
        for step in own_steps:
            ledger.record(step)
        ledger.save()

    for game in (step.game for step in notable if step.game.final_ms is not None):
        game.average_ms = times_of(game.player_id, game.deal.mode).average_ms
        _AVERAGES.update([game])


@receiver(game_hinted)
def forfeit_points(game: Game, **kwargs: Any) -> None:
    """A hinted game earns nothing, not even for the rounds before its first hint."""
    StoredLedger(game.player_id).take_back_points(replay(game))
