"""Fill in each streak's days and each player's winning times, and drop the figures that are 0."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(model: str, **matching: Any) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias).filter(**matching)

    for player in list(rows("stats.PlayerStats").values_list("player", flat=True).distinct()):
        for stats in rows("stats.PlayerStats", player=player):
            if not all(stats.figures.values()):
                stats.figures = dict(+Counter(stats.figures))
                stats.save(update_fields=["figures"])
        fill_streaks(rows("stats.Streak", player=player), rows("stats.LeaderboardEntry", player=player))
        times = rows("stats.WinningTime")
        times.bulk_create(
            times.model(player_id=player, mode=mode, daily=daily, elapsed_ms=ms, wins=wins)
            for (mode, daily, ms), wins in count_times(rows("games.Game", player=player)).items()
        )


def fill_streaks(streaks: Any, entries: Any) -> None:
    won: defaultdict[str, set[date]] = defaultdict(set)
    listed: defaultdict[str, set[date]] = defaultdict(set)
    for mode, day, held in entries.exclude(count=None).values_list("mode", "day", "held"):
        for key in (mode, ""):
            won[key].add(day)
            if not held:
                listed[key].add(day)
    for streak in streaks:
        if days := won[streak.mode]:
            streak.last_day = last = max(days)
            streak.won = f"{sum(1 << (last - day).days for day in days):b}"
            streak.listed = f"{sum(1 << (last - day).days for day in listed[streak.mode]):b}"
            streak.save(update_fields=["last_day", "won", "listed"])


def count_times(games: Any) -> Counter[tuple[str, bool, int]]:
    wins = games.filter(status="won", timed=True, void=False, hinted=False).values_list(
        "deal__mode", "deal__date", "deal__revealed_at", "go_at", "began_at", "ended_at"
    )
    return Counter(
        (mode, day is not None, max(0, (ended - (go or began)) // timedelta(milliseconds=1)))
        for mode, day, revealed, go, began, ended in wins
        if revealed is None or ended <= revealed
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial"), ("stats", "0002_parts_of_games")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
