"""Figures of an ended game that are worked out once and stored: par, and its ghost's track."""

from functools import lru_cache

from games.coach.review import par_of
from games.engine.dice import Dice
from games.models import Game
from games.registry import MODES
from games.state.coaches import coaches, require_coach
from games.state.ghost_tracks import Point, track_of
from games.state.replay import replay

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


@lru_cache(maxsize=2048)
def _par(mode: str, seed: bytes) -> int:
    return par_of(MODES[mode].rules, Dice(seed), require_coach(mode))


def get_or_store_track(game: Game) -> list[Point]:
    """Return the track of an ended game, working it out the first time."""
    if game.track is None and game.started_at:
        game.track = track_of(replay(game), game.started_at, LONGEST_PAUSE_MS)
        game.save(update_fields=["track"])
    return [Point(*point) for point in game.track or ()]
