"""Adds moves to the stored summaries, in the transaction that stores the moves."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, cast

from django.dispatch import receiver

from core.db.mapper import Mapper
from core.db.sql import is_sqlite, run
from games.models import Game
from games.signals import game_hinted, games_moved
from games.state.replay import Step, replay
from stats.figures import add_up_times
from stats.ledger import SUMMARIES, Ledger, S, is_notable
from stats.models import (
    LeaderboardEntry,
    Summary,
    TimerStats,
)
from stats.scoring import Win

_MAPPERS: dict[type[Summary], Mapper[Any]] = {model: Mapper(model) for model in SUMMARIES}

_AVERAGES = Mapper(Game, ["average_ms"])


class StoredLedger(Ledger):
    """Carries on from the rows in the database. Use it inside a transaction, and save it once."""

    def __init__(self, player_id: str) -> None:
        super().__init__(player_id)
        lock_summaries(player_id)

    def save(self) -> None:
        for row in self.rows():
            mapper = _MAPPERS[type(row)]
            (mapper.update if row.pk else mapper.insert)([row])

    def take_back_points(self, steps: Iterable[Step]) -> None:
        """Undo the points that these recorded steps earned."""
        for step in steps:
            if entry := self._earning_entry(step):
                entry.points -= step.outcome.points
        self.save()
        LeaderboardEntry.objects.filter(player=self.player_id, points=0, count=None).delete()

    def _stored(self, model: type[S], key: dict[str, Any]) -> S | None:
        return cast(S | None, _MAPPERS[model].first(player_id=self.player_id, **key))

    def _earlier_wins(self) -> list[Win]:
        entries = LeaderboardEntry.objects.filter(player=self.player_id, count__isnull=False)
        columns = entries.values_list("mode", "day", "count", "elapsed_ms", "held")
        return list(map(Win._make, columns))


def lock_summaries(player_id: str) -> None:
    """Keep other processes from a player's summaries. Take this after any room or game lock."""
    if not is_sqlite():  # SQLite has one writer at a time.
        run("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", player_id)


@receiver(games_moved)
def tally(steps: list[Step], **kwargs: Any) -> None:
    notable = sorted(filter(is_notable, steps), key=lambda step: step.game.player_id)
    for player_id, own_steps in groupby(notable, key=lambda step: step.game.player_id):
        ledger = StoredLedger(player_id)
        for step in own_steps:
            ledger.record(step)
        ledger.save()

    for game in (step.game for step in notable if step.game.final_ms is not None):
        timers = _MAPPERS[TimerStats].matching(player_id=game.player_id, mode=game.deal.mode)
        game.average_ms = add_up_times(timers).average_ms
        _AVERAGES.update([game])


@receiver(game_hinted)
def forfeit_points(game: Game, **kwargs: Any) -> None:
    """A hinted game earns nothing, not even for the rounds before its first hint."""
    StoredLedger(game.player_id).take_back_points(replay(game))
