"""Deals and games are shown, never edited. No page here holds a seed or a board."""

from django.contrib import admin

from accounts.admin import ReadOnlyAdminMixin
from games.models import Deal, Game, Installation, Move


@admin.register(Installation)
class InstallationAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Installation]):
    list_display = ["first_day", "time_zone"]


@admin.register(Deal)
class DealAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Deal]):
    list_display = ["mode", "date", "number", "revealed_at"]
    list_filter = ["mode"]


class MoveInline(ReadOnlyAdminMixin, admin.TabularInline[Move, Game]):
    model = Move
    fields = ["seq", "at"]
    ordering = ["seq"]


@admin.register(Game)
class GameAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Game]):
    fields = ["player", "deal", "status", "count", "timed", "ranked", "began_at", "ended_at"]
    inlines = [MoveInline]
    list_display = ["player", "deal", "status", "count", "ranked", "ended_at"]
    list_filter = ["deal__mode", "status", "ranked"]
    list_select_related = ["player", "deal"]
    ordering = ["-began_at"]
    search_fields = ["player__name", "=id"]
