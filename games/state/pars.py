"""A deal's par: the count that best play reaches on it."""

from functools import lru_cache, partial

from games.coach.panel import play_out
from games.coach.review import par_of
from games.engine.dice import Dice
from games.models import Deal
from games.registry import MODES
from games.state.coaches import coaches, require_coach


def find_par(deal: Deal) -> int | None:
    """Return None while the mode's coach is being prepared."""
    return _par(deal.mode, bytes(deal.seed)) if coaches().get(deal.mode) else None


def par_for_a_race(deal: Deal) -> int:
    """A race cannot wait for the coach, so until then the reference player stands in."""
    reference = partial(deal.spec.reference.choose, deal.rules)
    return find_par(deal) or deal.rules.progress(play_out(deal.rules, deal.dice, reference)).count


@lru_cache(maxsize=2048)
def _par(mode: str, seed: bytes) -> int:
    return par_of(MODES[mode].rules, Dice(seed), require_coach(mode))
