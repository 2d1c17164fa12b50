from django.contrib import admin

from accounts.admin import ReadOnlyAdminMixin
from rooms.models import Entry, Race, Room, Seat


class SeatInline(ReadOnlyAdminMixin, admin.TabularInline[Seat, Room]):
    model = Seat


class EntryInline(ReadOnlyAdminMixin, admin.TabularInline[Entry, Race]):
    model = Entry
    fields = ["player", "place", "earlier", "left_at"]


@admin.register(Room)
class RoomAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Room]):
    inlines = [SeatInline]
    list_display = ["code", "host", "mode", "race_number", "used_at"]
    ordering = ["-used_at"]
    search_fields = ["code", "host__name"]


@admin.register(Race)
class RaceAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Race]):
    inlines = [EntryInline]
    list_display = ["__str__", "deal", "starts_at", "settled_at"]
    list_select_related = ["room", "deal"]
    search_fields = ["room__code"]
