"""The games' part in merging, exporting and deleting a player."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Prefetch
from django.utils import timezone

from accounts.models import Player
from accounts.player_data.parts import Part
from games.locks import lock_games
from games.models import Game, Move

_EXPORTED_FIELDS = [
    "id", "status", "count", "timed", "ranked", "hinted", "void", "began_at", "ended_at",
]  # fmt: skip


class PlayerData(Part):
    def count(self, guest: Player) -> dict[str, int]:
        return {"games": guest.games.filter(seq__gt=0).count()}

    def merge(self, guest: Player, account: Player) -> None:
        """Where both played a deal, the game begun first counts. The other stays with the guest."""
        games = lock_games(Game.objects.filter(player__in=[guest, account]))
        now = timezone.now()
        counted: dict[int, Game] = {}
        for game in sorted(games, key=lambda g: (g.began_at or now, g.player_id == guest.pk)):
            counted.setdefault(game.deal_id, game)

        # A player's games are unique by deal, so those set aside go by way of a temporary player.
        holder = Player.objects.create_guest()
        _give((game for game in games if counted[game.deal_id] is not game), holder)
        _give(counted.values(), account)
        holder.games.update(player=guest)
        holder.delete()

    def export(self, player: Player) -> dict[str, Any]:
        games = player.games.filter(seq__gt=0).select_related("deal").order_by("began_at")
        moves = Prefetch("moves", Move.objects.order_by("seq"))
        return {"games": [_exported(game) for game in games.prefetch_related(moves)]}

    def delete(self, player: Player) -> None:
        """Games hold no name, and others' results depend on them, so they stay."""


def _give(games: Iterable[Game], player: Player) -> None:
    Game.objects.filter(pk__in=[game.pk for game in games]).update(player=player)


def _exported(game: Game) -> dict[str, Any]:
    return {field: getattr(game, field) for field in _EXPORTED_FIELDS} | {
        "mode": game.deal.mode,
        "date": game.deal.date,
        "elapsed_ms": game.final_ms,
        "moves": [{"at": move.at, **move.body} for move in game.moves.all()],
    }
