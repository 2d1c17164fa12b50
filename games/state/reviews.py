"""Reviews of stored games."""

from collections import defaultdict
from collections.abc import Collection

from games.coach.review import Review, review
from games.engine import moves
from games.models import Game, Move
from games.registry import parse_move
from games.state.coaches import require_coach


def logs_of(game_ids: Collection[str]) -> defaultdict[str, list[moves.Move]]:
    """Read the moves of many games in one query."""
    logs: defaultdict[str, list[moves.Move]] = defaultdict(list)
    stored = Move.objects.filter(game__in=game_ids).order_by("game_id", "seq")
    for game_id, body in stored.values_list("game", "body"):
        logs[game_id].append(parse_move(body))
    return logs


def review_of(game: Game) -> Review:
    """Refuses with `coach.preparing`. The caller asks `games.visibility` first."""
    return review_of_log(game, logs_of([game.pk])[game.pk])


def review_of_log(game: Game, log: list[moves.Move]) -> Review:
    return review(game.deal.rules, game.deal.dice, require_coach(game.deal.mode), log)
