"""A match's awards. Each goes to someone who was best at a thing, or tied for that."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Literal

from msgspec import Struct

MOST_AWARDS = 3

Feat = Literal["choices", "mistakes", "comeback", "speed", "par"]


class Merits(Struct, frozen=True, array_like=True):
    """What the awards need of one game. It is stored as an array, so add fields only at the end."""

    mistakes: int
    #: Both are None unless the game was won.
    over_par: int | None
    elapsed_ms: int | None
    #: Both are 0 unless the coach judged the game.
    choices: int
    best_choices: int


class Award(Struct, frozen=True):
    feat: Feat
    player: str
    #: A percentage of best choices, mistakes, places climbed, milliseconds, or how far under par.
    figure: int


class Contender(Struct, frozen=True):
    #: One for each race that they played.
    games: list[Merits]
    #: Their place in the table after each race, from the first that they played.
    places: list[int]


def give_awards(people: Mapping[str, Contender], races: int) -> list[Award]:
    """Spread the awards over as many people as can be. `people` are in the table's order."""
    feats = [holders for holders in _holders(people, races) if holders]
    choices = (
        awards
        for chosen in combinations(feats, min(MOST_AWARDS, len(feats)))
        for awards in product(*chosen)
    )
    return list(max(choices, key=lambda awards: len({award.player for award in awards})))


def _holders(people: Mapping[str, Contender], races: int) -> Iterator[list[Award]]:
    """Yield those who lead in each feat. Of equals, the lowest in the table come first."""
    figures: dict[Feat, dict[str, int]] = {
        "choices": {}, "mistakes": {}, "comeback": {}, "speed": {}, "par": {},
    }  # fmt: skip
    for player in reversed(list(people)):
        for feat, figure in _feats(people[player], races):
            figures[feat][player] = figure
    for feat, of_each in figures.items():
        best = (min if feat in ("mistakes", "speed") else max)(of_each.values(), default=None)
        tied = [Award(feat, player, figure) for player, figure in of_each.items() if figure == best]
        yield tied[:MOST_AWARDS]


def _feats(person: Contender, races: int) -> Iterator[tuple[Feat, int]]:
    games = person.games
    judged = [game for game in games if game.choices]
    wins = [(game.over_par, game.elapsed_ms) for game in games if game.over_par is not None]
    if judged and 2 * len(judged) >= races:
        yield "choices", 100 * sum(g.best_choices for g in judged) // sum(g.choices for g in judged)
    # Otherwise the way to make the fewest mistakes would be to make the fewest moves.
    if len(games) == races and 2 * len(wins) >= races:
        yield "mistakes", sum(game.mistakes for game in games)
    if climbed := max(person.places) - person.places[-1]:
        yield "comeback", climbed
    if times := [ms for _over_par, ms in wins if ms is not None]:
        yield "speed", min(times)
    if (best := min((over_par for over_par, _ms in wins), default=0)) < 0:
        yield "par", -best
