"""Choosing a deal: a panel of modelled players tries several seeds, and one is kept."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

from games.engine.dice import Dice
from games.engine.moves import Move
from games.engine.rules import Rules, Status

#: Every seed is played a few times, and then the most promising many times more.
FIRST_GAMES = 4
FINALISTS = 8
FINAL_GAMES = 28

#: Takes the rules, a state and its own luck, and returns a move.
Player = Callable[[Any, Any, Random], Move]


class Panel(NamedTuple):
    #: They take turns at a seed.
    players: Sequence[Player]
    #: Takes a player's last state and the deal's par. Higher speaks better of the deal.
    merit: Callable[[Any, int], float]
    #: How many seeds a deal is chosen from.
    seeds: int


def play_out(rules: Rules[Any], dice: Dice, choose: Callable[[Any], Move]) -> Any:
    """Return the last state of a game in which `choose` makes every move."""
    state = rules.start(dice)
    while rules.progress(state).status is Status.PLAYING:
        state, _ = rules.apply(state, choose(state), dice)
    return state


class _Candidate:
    def __init__(self, rules: Rules[Any], seed: bytes, best: Callable[[Any], Move]) -> None:
        self.seed, self.merit = seed, 0.0
        self._rules, self._dice = rules, _RememberedDice(seed)
        self._par = rules.progress(play_out(rules, self._dice, best)).count

    def play(self, panel: Panel, games: int, luck: Random) -> None:
        for player in islice(cycle(panel.players), games):
            self.merit += panel.merit(self._play_one(player, luck), self._par)

    def _play_one(self, player: Player, luck: Random) -> Any:
        return play_out(self._rules, self._dice, lambda state: player(self._rules, state, luck))


class _RememberedDice(Dice):
    """The panel rolls the same dice many times over, and each roll is a hash."""

    def __init__(self, seed: bytes) -> None:
        self.roll = cache(Dice(seed).roll)  # type: ignore[method-assign]


def choose_seed(
    rules: Rules[Any],
    panel: Panel,
    best: Callable[[Any], Move],
    seeds: Iterable[bytes],
    luck: Random,
) -> bytes:
    """Return the one of the first `panel.seeds` seeds that has most merit. `best` sets par."""
    candidates = [_Candidate(rules, seed, best) for seed in islice(seeds, panel.seeds)]
    for games, kept in ((FIRST_GAMES, FINALISTS), (FINAL_GAMES, 1)):
        for candidate in candidates:
            candidate.play(panel, games, luck)
        candidates = sorted(candidates, key=lambda candidate: -candidate.merit)[:kept]
    return candidates[0].seed
