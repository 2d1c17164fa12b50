"""Adding moves up. Live play and a rebuild go through the same code, so they cannot differ."""

from collections import Counter
from typing import Any, TypeVar, cast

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
)
from stats.scoring import Win

S = TypeVar("S", bound=Summary)

SUMMARIES: list[type[Summary]] = [PlayerStats, TimerStats, LeaderboardEntry, Streak, Ranking]


def is_notable(step: Step) -> bool:
    """Say whether a move changes any summary. Most do not, and so cost no query."""
    return step.game.seq == 1 or step.outcome.points > 0 or step.game.ended_at is not None


class Ledger:
    """One player's summaries, worked out in memory from nothing."""

    def __init__(self, player_id: str) -> None:
        self.player_id = player_id
        self._rows: dict[tuple[Any, ...], Summary] = {}
        self._new_wins: list[Win] = []

    def record(self, step: Step) -> None:
        game = step.game
        if game.void:
            return
        if game.seq == 1:
            self._stats_for(game).played += 1
        if entry := self._earning_entry(step):
            entry.points += step.outcome.points
        if game.ended_at:
            self._record_ending(game, sets_records=game.sets_records(step.at))

    def rows(self) -> list[Summary]:
        """Return every row that the recorded steps made or changed."""
        if self._new_wins:
            self._record_wins(self._earlier_wins() + self._new_wins)
        return list(self._rows.values())

    def _earning_entry(self, step: Step) -> LeaderboardEntry | None:
        game = step.game
        if step.outcome.points and game.sets_records(step.at):
            return self._row(LeaderboardEntry, mode=game.deal.mode, day=clock.day_of(step.at))
        return None

    def _record_ending(self, game: Game, *, sets_records: bool) -> None:
        deal, stats = game.deal, self._stats_for(game)
        figures = Counter(stats.figures)
        figures.update(deal.rules.figures(game.position))
        stats.figures = dict(figures)
        stats.quit += game.status == Status.QUIT
        stats.won += game.status == Status.WON
        if game.status != Status.WON or not sets_records:
            return

        stats.counts[str(game.count)] = stats.counts.get(str(game.count), 0) + 1
        if (elapsed := game.final_ms) is not None:
            timer = self._row(TimerStats, mode=deal.mode, daily=deal.date is not None)
            timer.best_ms = min(timer.best_ms, elapsed) if timer.wins else elapsed
            timer.total_ms += elapsed
            timer.wins += 1
        if game.ranked and deal.date:
            entry = self._row(LeaderboardEntry, mode=deal.mode, day=deal.date)
            entry.count, entry.elapsed_ms, entry.held = game.count, elapsed, game.held
            self._new_wins.append(Win(deal.mode, deal.date, game.count, elapsed, game.held))

    def _record_wins(self, wins: list[Win]) -> None:
        # Worked out from every win, since yesterday's daily may be finished after today's.
        weeks = {scoring.week_key(win.day) for win in self._new_wins}
        changed = {scoring.ALL_TIME, scoring.FASTEST, scoring.LONGEST_STREAK, *weeks}
        self._record_streak(ANY_MODE, wins)
        for mode in {win.mode for win in self._new_wins}:
            in_mode = [win for win in wins if win.mode == mode]
            self._record_streak(mode, in_mode)
            listed = [win for win in in_mode if not win.held]
            for key, value in scoring.leaderboard_values(listed).items():
                if key in changed:
                    self._row(Ranking, mode=mode, board=key).value = value

    def _record_streak(self, mode: str, wins: list[Win]) -> None:
        streak = self._row(Streak, mode=mode)
        streak.latest, streak.best = scoring.runs(win.day for win in wins)
        streak.last_day = max(win.day for win in wins)

    def _stats_for(self, game: Game) -> PlayerStats:
        return self._row(PlayerStats, mode=game.deal.mode, daily=game.deal.date is not None)

    def _row(self, model: type[S], **key: Any) -> S:
        slot = (model, *key.values())
        if slot not in self._rows:
            self._rows[slot] = self._stored(model, key) or model(player_id=self.player_id, **key)
        return cast(S, self._rows[slot])

    def _stored(self, model: type[S], key: dict[str, Any]) -> S | None:
        return None

    def _earlier_wins(self) -> list[Win]:
        return []
