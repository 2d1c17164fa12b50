"""Figures of an ended game that are worked out once and stored: par, picture and track."""

from games.models import Game
from games.state.coaches import coaches
from games.state.ghost_tracks import Point, track_of
from games.state.pars import find_par
from games.state.replay import replay
from games.state.share import picture_of

#: Longer pauses in a game are cut to this, so that its ghost keeps moving.
LONGEST_PAUSE_MS = 15_000


def fill_in_figures(game: Game) -> bool:
    """Give an ended game its picture, and its par if the coach is ready, without saving them.

    Its moves must have been stored. Says whether anything has changed.
    """
    if game.ended_at is None:
        return False
    par = game.par or find_par(game.deal)
    if par == game.par and game.picture is not None:
        return False
    game.par, game.picture = par, picture_of(game)
    return True


def store_missing_figures(game: Game) -> Game:
    """Complete a game that ended while the coach was being prepared, or in release 0.1.0."""
    if fill_in_figures(game) and coaches().get(game.deal.mode):
        game.save(update_fields=["par", "picture"])
    return game


def get_or_store_track(game: Game) -> list[Point]:
    """Return the track of an ended game, working it out the first time."""
    if game.track is None and game.started_at:
        game.track = track_of(replay(game), game.started_at, LONGEST_PAUSE_MS)
        game.save(update_fields=["track"])
    return [Point(*point) for point in game.track or ()]
