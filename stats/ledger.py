"""Adding moves up. Live play, a correction and a rebuild share this code, so they cannot differ."""

from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from datetime import date
from typing import Any

from core import clock
from games.engine.rules import Status
from games.models import Game
from games.state.replay import Step
from stats import scoring
from stats.models import (
    ANY_MODE,
    LeaderboardEntry,
    PlayerStats,
    Ranking,
    Streak,
    Summary,
    TimerStats,
    WinningTime,
)

#: A summary's model and key.
Slot = tuple[Any, ...]


def is_notable(step: Step) -> bool:
    """Say whether a move changes any summary. Most do not, and so cost no query."""
    return step.game.seq == 1 or step.outcome.points > 0 or step.game.ended_at is not None


def parts_of(steps: Iterable[Step]) -> Iterator[Summary]:
    """Yield what these moves add to their player's summaries."""
    for step in steps:
        game, deal = step.game, step.game.deal
        if game.void:
            continue
        if game.seq == 1:
            yield PlayerStats(mode=deal.mode, daily=deal.date is not None, played=1)
        if (points := step.outcome.points) and game.sets_records(step.at):
            yield LeaderboardEntry(mode=deal.mode, day=clock.day_of(step.at), points=points)
        if game.ended_at:
            yield from _parts_of_ending(game, sets_records=game.sets_records(step.at))


def _parts_of_ending(game: Game, *, sets_records: bool) -> Iterator[Summary]:
    deal, is_won = game.deal, game.status == Status.WON
    kind = {"mode": deal.mode, "daily": deal.date is not None}
    yield PlayerStats(
        **kind,
        won=int(is_won),
        quit=int(game.status == Status.QUIT),
        counts={str(game.count): 1} if is_won and sets_records else {},
        figures=dict(+Counter(deal.rules.figures(game.position))),
    )
    if not (is_won and sets_records):
        return
    if (elapsed := game.final_ms) is not None:
        yield TimerStats(**kind, wins=1, total_ms=elapsed, best_ms=elapsed)
        yield WinningTime(**kind, elapsed_ms=elapsed, wins=1)
    if game.ranked and deal.date:
        yield from _parts_of_ranked_win(game, deal.date)


def _parts_of_ranked_win(game: Game, day: date) -> Iterator[Summary]:
    mode, elapsed, held = game.deal.mode, game.final_ms, game.held
    yield LeaderboardEntry(mode=mode, day=day, count=game.count, elapsed_ms=elapsed, held=held)
    yield Streak.of_one_win(mode, day, held=held)
    yield Streak.of_one_win(ANY_MODE, day, held=held)
    if not held:
        for board in (scoring.ALL_TIME, scoring.week_key(day)):
            yield Ranking(mode=mode, board=board, value=scoring.score(game.count))
        if elapsed is not None:
            yield Ranking(mode=mode, board=scoring.FASTEST, value=elapsed)


def longest_streak_in(streak: Streak) -> list[Ranking]:
    """Return a streak's line on its mode's leaderboard, if it has one. Held wins do not count."""
    days = 0 if streak.mode == ANY_MODE else scoring.longest_run(streak.listed)
    return [Ranking(mode=streak.mode, board=scoring.LONGEST_STREAK, value=days)] if days else []


def slot_of(row: Summary) -> Slot:
    return type(row), *row.key.values()


class Ledger:
    """One player's summaries, worked out in memory from nothing."""

    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self._rows: dict[Slot, Summary | None] = {}

    def add(self, parts: Iterable[Summary]) -> None:
        for part in parts:
            if row := self._row_for(part):
                row.add(part)
            else:
                row = self._rows[slot_of(part)] = copy(part)
                row.pk, row.player_id = None, self.player_id

    def rows(self) -> list[Summary]:
        """Return every row that the parts made or changed."""
        for streak in [row for row in self._rows.values() if isinstance(row, Streak)]:
            self.add(longest_streak_in(streak))
        return [row for row in self._rows.values() if row]

    def _row_for(self, part: Summary) -> Summary | None:
        slot = slot_of(part)
        if slot not in self._rows:
            self._rows[slot] = self._stored(part)
        return self._rows[slot]

    def _stored(self, part: Summary) -> Summary | None:
        return None
