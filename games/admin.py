"""Deals are shown, never edited. A seed is not editable, so no admin form includes it."""

from django.contrib import admin

from accounts.admin import ReadOnlyAdminMixin
from games.models import Deal, Installation


@admin.register(Installation)
class InstallationAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Installation]):
    list_display = ["first_day", "time_zone"]


@admin.register(Deal)
class DealAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Deal]):
    list_display = ["mode", "date", "number", "revealed_at"]
    list_filter = ["mode"]
