from django.contrib import admin

from accounts.admin import ReadOnlyAdminMixin
from rooms.models import Entry, Race


class EntryInline(ReadOnlyAdminMixin, admin.TabularInline[Entry, Race]):
    model = Entry
    fields = ["player", "place", "earlier", "left_at"]


@admin.register(Race)
class RaceAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Race]):
    inlines = [EntryInline]
    list_display = ["__str__", "deal", "starts_at", "settled_at"]
    list_select_related = ["room", "deal"]
    search_fields = ["room__code"]
