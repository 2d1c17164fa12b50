"""For each mode, a sound player, and what a person playing it is like."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from games.coach import bunny, rarest_first
from games.rules.moves import Move


class Reference(NamedTuple):
    choose: Callable[[Any, Any], Move]
    #: Spoils a chosen move the way that a person might.
    blunder: Callable[[Move, Random], Move]
    #: A seed is kept only if `choose` wins on it within this count.
    must_win_within: int
    #: About how long a practised person takes over a move.
    seconds: float


_CRUNCHER = rarest_first.reference_move, rarest_first.blunder
_BUNNY = bunny.reference_move, bunny.blunder

REFERENCES = {
    "cruncher-easy": Reference(*_CRUNCHER, must_win_within=20, seconds=3),
    "cruncher-hard": Reference(*_CRUNCHER, must_win_within=25, seconds=7),
    "cruncher-combo": Reference(*_CRUNCHER, must_win_within=16, seconds=5),
    "bunny-1": Reference(*_BUNNY, must_win_within=3, seconds=2),
    "bunny-2": Reference(*_BUNNY, must_win_within=3, seconds=2),
    "bunny-3": Reference(*_BUNNY, must_win_within=3, seconds=2),
}
