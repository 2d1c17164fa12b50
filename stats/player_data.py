"""The statistics' part in merging, exporting and deleting a player."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.player_data.parts import Part
from core import clock
from core.db.batches import read_in_batches
from games.player_data import find_clashes
from games.registry import MODES
from stats.actions.corrections import forget_summaries, hand_over_summaries
from stats.models import ANY_MODE, SUMMARIES, Streak, Summary

ROWS_AT_ONCE = 500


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
        own, guests = _streaks_of(account), _streaks_of(guest)
        merged = _streaks_of(account)
        for clash in find_clashes(guest, account):
            if day := (game := clash.dropped).deal.date:
                loser = merged if clash.guest_was_first else guests
                loser[game.deal.mode].subtract(Streak.of_one_win(game.deal.mode, day, held=False))
        merged[ANY_MODE] = Streak()
        for mode in MODES:
            merged[mode].add(guests[mode])
            merged[ANY_MODE].add(merged[mode])

        titles = {ANY_MODE: _("Any daily")} | {key: str(mode.title) for key, mode in MODES.items()}
        changes = [
            StreakChange(title, *_figures(own[mode]), *_figures(merged[mode]))
            for mode, title in titles.items()
        ]
        return {"streaks": [each for each in changes if each.falls or each.then != each.now]}

    def merge(self, guest: Player, account: Player) -> None:
        hand_over_summaries(guest.pk, account.pk)

    def export(self, player: Player) -> dict[str, Any]:
        return {"statistics": {m._meta.model_name: _exported(m, player) for m in SUMMARIES}}

    def delete(self, player: Player) -> None:
        forget_summaries(player.pk)


def _streaks_of(player: Player) -> defaultdict[str, Streak]:
    return defaultdict(Streak, {each.mode: each for each in Streak.objects.filter(player=player)})


def _figures(streak: Streak) -> tuple[int, int]:
    return streak.current(clock.today()), streak.best


def _exported(model: type[Summary], player: Player) -> Iterator[dict[str, Any]]:
    for rows in read_in_batches(model._default_manager.filter(player=player), ROWS_AT_ONCE):
        for row in rows:
            yield {field.attname: getattr(row, field.attname) for field in model._meta.fields}
