"""The statistics' part in merging, exporting and deleting a player."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.player_data.parts import Part
from core import clock
from games.player_data import find_clashes
from games.registry import MODES
from stats.actions.rebuild import forget_summaries, rebuild_player
from stats.ledger import SUMMARIES
from stats.models import ANY_MODE, LeaderboardEntry, Streak
from stats.scoring import runs


@dataclass(frozen=True)
class StreakChange:
    """A streak and its record, now and after a merge."""

    title: str
    now: int
    best_now: int
    then: int
    best_then: int

    @property
    def falls(self) -> bool:
        return self.then < self.now or self.best_then < self.best_now


class PlayerData(Part):
    def preview(self, guest: Player, account: Player) -> dict[str, Any]:
        entries = LeaderboardEntry.objects.filter(player__in=[guest, account], count__isnull=False)
        wins = set(entries.values_list("player", "mode", "day"))
        dropped = [clash.dropped for clash in find_clashes(guest, account)]
        now = {win for win in wins if win[0] == account.pk}
        then = wins - {(game.player_id, game.deal.mode, game.deal.date) for game in dropped}
        titles = {ANY_MODE: _("Any daily")} | {key: str(mode.title) for key, mode in MODES.items()}
        changes = [
            StreakChange(title, *_streak(now, mode), *_streak(then, mode))
            for mode, title in titles.items()
        ]
        return {"streaks": [each for each in changes if each.falls or each.then != each.now]}

    def merge(self, guest: Player, account: Player) -> None:
        rebuild_player(account.pk)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "statistics": {
                model._meta.model_name: list(model._default_manager.filter(player=player).values())
                for model in SUMMARIES
            }
        }

    def delete(self, player: Player) -> None:
        forget_summaries(player.pk)


def _streak(wins: set[tuple[str, str, date]], mode: str) -> tuple[int, int]:
    """Return the current streak and the longest, from each win's player, mode and day."""
    days = [day for _player, won_in, day in wins if mode in (ANY_MODE, won_in)]
    latest, best = runs(days)
    return Streak(latest=latest, last_day=max(days, default=None)).current(clock.today()), best
