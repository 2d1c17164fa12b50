"""Reviews of stored games, and the two figures that are kept from them: par and cost."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

import msgspec
from django.db import transaction

from games.coach.review import Review, par_of, review
from games.coaching import coaches, require_coach
from games.finding import locked
from games.models import Game, Move
from games.rules import moves
from games.rules.dice import Dice
from games.rules.modes import MODES


def logs_of(game_ids: Collection[str]) -> defaultdict[str, list[moves.Move]]:
    """Read the moves of many games in one query."""
    logs: defaultdict[str, list[moves.Move]] = defaultdict(list)
    stored = Move.objects.filter(game__in=game_ids).order_by("game_id", "seq")
    for game_id, body in stored.values_list("game", "body"):
        logs[game_id].append(msgspec.convert(body, moves.Move))
    return logs


def review_of(game: Game) -> Review:
    """Refuses with `coach.preparing`. The caller asks `games.visibility` first."""
    return _review(game, logs_of([game.pk])[game.pk])


def note_par(game: Game) -> None:
    """Give an ended game its par, without saving it, if the coach is ready."""
    if game.ended_at and game.par is None and coaches().get(game.deal.mode):
        game.par = _par(game.deal.mode, bytes(game.deal.seed))


def catch_up_on_par(game: Game) -> Game:
    """Keep the par of a game that ended while the coach was being prepared."""
    if game.par is None:
        note_par(game)
        if game.par is not None:
            game.save(update_fields=["par"])
    return game


def note_costs(games: Iterable[Game]) -> None:
    """Work out and keep what the choices cost, for those ended games that have no cost yet."""
    unjudged = {g.pk: g for g in games if g.cost is None and coaches().get(g.deal.mode)}
    if not unjudged:
        return
    logs = logs_of(unjudged)
    for game in unjudged.values():
        game.cost = _review(game, logs[game.pk]).cost
    with transaction.atomic():
        locked(Game.objects.filter(pk__in=unjudged))
        Game.objects.bulk_update(unjudged.values(), ["cost"])


def _review(game: Game, log: list[moves.Move]) -> Review:
    return review(game.deal.rules, game.deal.dice, require_coach(game.deal.mode), log)


@lru_cache(maxsize=2048)
def _par(mode: str, seed: bytes) -> int:
    return par_of(MODES[mode], Dice(seed), require_coach(mode))
