"""How good some deals are, by the games of modelled players who had no part in choosing them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random
from typing import Any, NamedTuple

from games.bunny.panel import rule_of_thumb
from games.coach.contract import Coach
from games.coach.panel import Player, play_out
from games.coach.review import par_of
from games.cruncher.panel import any_move
from games.engine.dice import Dice
from games.spec import ModeSpec

#: Each game's careless player, and the one whose long games are counted.
JUDGES: dict[str, tuple[Player, Player]] = {
    "cruncher": (partial(any_move, overlooks=0), partial(any_move, overlooks=0.2)),
    "bunny": (partial(rule_of_thumb, strays=0.25), partial(rule_of_thumb, strays=0)),
}


class Quality(NamedTuple):
    #: The share of the careless player's games in which best play had a lower count.
    beaten: float
    #: The share of that player's throws that had no move, in a game with passes.
    no_move: float | None
    #: The other player's count, at the 90th percentile.
    long_game: int
    #: The share of the deals that have the commonest par.
    commonest_par: float


def judge(mode: ModeSpec, coach: Coach[Any], seeds: Sequence[bytes], games: int) -> Quality:
    """Have each judge play each seed `games` times."""
    rules, luck, deals = mode.rules, Random(0), [Dice(seed) for seed in seeds]  # noqa: S311

    def ends_of(player: Player) -> list[Any]:
        return [play_out(rules, d, lambda state: player(rules, state, luck)) for d in deals * games]

    careless, slow = map(ends_of, JUDGES[mode.game.slug])
    pars = [par_of(rules, dice, coach) for dice in deals]
    beaten = sum(
        rules.progress(end).count > par for end, par in zip(careless, pars * games, strict=True)
    )
    no_move = None
    if mode.game.has_passes:
        no_move = sum(end.good_passes for end in careless) / sum(end.throws for end in careless)
    counts = sorted(rules.progress(end).count for end in slow)
    return Quality(
        beaten=beaten / len(careless),
        no_move=no_move,
        long_game=counts[ceil(0.9 * len(counts)) - 1],
        commonest_par=max(Counter(pars).values()) / len(pars),
    )
