"""Working every summary out again from the move logs."""

from collections.abc import Iterable

import msgspec
from django.db import transaction
from django.db.models import Prefetch, prefetch_related_objects

from accounts.models import Player
from games.locks import lock_games
from games.models import Game, Move
from games.state.replay import DERIVED_FIELDS, replay
from stats.actions.tally import lock_summaries
from stats.ledger import SUMMARIES, Ledger
from stats.models import Summary


@transaction.atomic
def rebuild_player(player_id: str) -> None:
    """Replay all of a player's games, and rewrite each game's derived fields and the summaries."""
    games = lock_games(Game.objects.filter(player=player_id).select_related("deal"))
    lock_summaries(player_id)
    prefetch_related_objects(games, Prefetch("moves", Move.objects.order_by("seq")))

    ledger = Ledger(player_id)
    for game in games:
        steps = list(replay(game, game.moves.all()))
        for step in steps:
            ledger.record(step)
        if steps and _differs(game, steps[-1].game):
            steps[-1].game.save(update_fields=DERIVED_FIELDS)

    forget_summaries(player_id)
    if Player.objects.filter(pk=player_id, is_active=True).exists():
        store(ledger.rows())


def forget_summaries(player_id: str) -> None:
    for model in SUMMARIES:
        model._default_manager.filter(player=player_id).delete()


def store(rows: Iterable[Summary]) -> None:
    rows = list(rows)
    for model in SUMMARIES:
        model._default_manager.bulk_create(row for row in rows if isinstance(row, model))


def _differs(stored: Game, replayed: Game) -> bool:
    def derived(game: Game) -> bytes:
        return msgspec.json.encode([getattr(game, name) for name in DERIVED_FIELDS], order="sorted")

    return derived(stored) != derived(replayed)
