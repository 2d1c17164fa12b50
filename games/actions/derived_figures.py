"""Figures of an ended game that are worked out once and stored: par, cost and its ghost's track."""

from collections.abc import Iterable
from functools import lru_cache

from django.db import transaction

from games.coach.review import par_of
from games.engine.dice import Dice
from games.locks import lock_games
from games.models import Game
from games.registry import MODES
from games.state.coaches import coaches, require_coach
from games.state.ghost_tracks import Point, track_of
from games.state.replay import replay
from games.state.reviews import logs_of, review_of_log

#: Longer pauses in a game are cut to this, so that its ghost keeps moving.
LONGEST_PAUSE_MS = 15_000


def fill_in_par(game: Game) -> None:
    """Give an ended game its par, without saving it, if the coach is ready."""
    if game.ended_at and game.par is None and coaches().get(game.deal.mode):
        game.par = _par(game.deal.mode, bytes(game.deal.seed))


def store_missing_par(game: Game) -> Game:
    """Keep the par of a game that ended while the coach was being prepared."""
    if game.par is None:
        fill_in_par(game)
        if game.par is not None:
            game.save(update_fields=["par"])
    return game


def store_missing_costs(games: Iterable[Game]) -> None:
    """Work out and keep what the choices cost, for those ended games that have no cost yet."""
    unjudged = {g.pk: g for g in games if g.cost is None and coaches().get(g.deal.mode)}
    if not unjudged:
        return
    logs = logs_of(unjudged)
    for game in unjudged.values():
        game.cost = review_of_log(game, logs[game.pk]).cost
    with transaction.atomic():
        lock_games(Game.objects.filter(pk__in=unjudged))
        Game.objects.bulk_update(unjudged.values(), ["cost"])


@lru_cache(maxsize=2048)
def _par(mode: str, seed: bytes) -> int:
    return par_of(MODES[mode].rules, Dice(seed), require_coach(mode))


def get_or_store_track(game: Game) -> list[Point]:
    """Return the track of an ended game, working it out the first time."""
    if game.track is None and game.started_at:
        game.track = track_of(replay(game), game.started_at, LONGEST_PAUSE_MS)
        game.save(update_fields=["track"])
    return [Point(*point) for point in game.track or ()]
