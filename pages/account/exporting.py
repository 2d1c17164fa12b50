"""A copy of one player's data. It holds no seed, and nothing of anyone else."""

from typing import Any

from django.db.models import Prefetch

from accounts.models import Player
from games.models import Game, Move
from stats.ledger import SUMMARIES

_PLAYER_FIELDS = [
    "id", "name", "username", "email", "joined_at", "last_login", "on_boards", "banned_until",
    "ban_reason", "name_locked",
]  # fmt: skip
_GAME_FIELDS = [
    "id", "status", "count", "timed", "ranked", "hinted", "void", "began_at", "ended_at",
]  # fmt: skip


def export_player(player: Player) -> dict[str, Any]:
    games = player.games.filter(seq__gt=0).select_related("deal").order_by("began_at")
    moves = Prefetch("moves", Move.objects.order_by("seq"))
    return {
        "player": {field: getattr(player, field) for field in _PLAYER_FIELDS},
        "games": [_game(game) for game in games.prefetch_related(moves)],
        "rooms": [
            {
                "code": seat.room.code,
                "role": seat.role,
                "alias": seat.alias,
                "host": seat.room.host_id == player.pk,
            }
            for seat in player.seats.select_related("room")
        ],
        "races": [
            {
                "room": entry.race.room.code,
                "race": entry.race.number,
                "game": entry.game_id,
                "alias": entry.alias,
                "place": entry.place,
            }
            for entry in player.entries.select_related("race__room")
        ],
        "statistics": {
            model._meta.model_name: list(model._default_manager.filter(player=player).values())
            for model in SUMMARIES
        },
    }


def _game(game: Game) -> dict[str, Any]:
    return {field: getattr(game, field) for field in _GAME_FIELDS} | {
        "mode": game.deal.mode,
        "date": game.deal.date,
        "elapsed_ms": game.final_ms,
        "moves": [{"at": move.at, **move.body} for move in game.moves.all()],
    }
