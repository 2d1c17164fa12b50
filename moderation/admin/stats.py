"""Summaries are for browsing. To correct one, run `dicehop rebuild`."""

from django.contrib import admin

from moderation.admin.mixins import ReadOnlyAdminMixin
from stats.models import LeaderboardEntry, PlayerStats, Ranking, Streak, Summary, TimerStats


class SummaryAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Summary]):
    list_filter = ["mode"]
    list_select_related = ["player"]
    search_fields = ["player__name", "player__username"]
    show_full_result_count = False


for model, columns in {
    PlayerStats: ["daily", "played", "won", "quit"],
    TimerStats: ["daily", "wins", "best_ms", "total_ms"],
    LeaderboardEntry: ["day", "count", "elapsed_ms", "points"],
    Streak: ["latest", "last_day", "best"],
    Ranking: ["board", "value"],
}.items():
    admin.site.register(model, SummaryAdmin, list_display=["player", "mode", *columns])
