"""Figures of an ended game that are worked out once and stored: par, and its ghost's track."""

from games.models import Game
from games.state.ghost_tracks import Point, track_of
from games.state.pars import find_par
from games.state.replay import replay

#: Longer pauses in a game are cut to this, so that its ghost keeps moving.
LONGEST_PAUSE_MS = 15_000


def fill_in_par(game: Game) -> None:
    """Give an ended game its par, without saving it, if the coach is ready."""
    if game.ended_at and game.par is None:
        game.par = find_par(game.deal)


def store_missing_par(game: Game) -> Game:
    """Keep the par of a game that ended while the coach was being prepared."""
    if game.par is None:
        fill_in_par(game)
        if game.par is not None:
            game.save(update_fields=["par"])
    return game


def get_or_store_track(game: Game) -> list[Point]:
    """Return the track of an ended game, working it out the first time."""
    if game.track is None and game.started_at:
        game.track = track_of(replay(game), game.started_at, LONGEST_PAUSE_MS)
        game.save(update_fields=["track"])
    return [Point(*point) for point in game.track or ()]
