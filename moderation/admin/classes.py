"""Finding a class or a pupil. No page here shows a card or an invitation, or changes a teacher."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from classes.models import Listing, Pupil, SchoolClass
from classes.state.roll import teachers_of
from moderation.admin.mixins import ReadOnlyAdminMixin


@admin.register(SchoolClass)
class ClassAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[SchoolClass]):
    fields = ["room", "teachers", "size", "private_list", "lesson_began_at", "archived_at"]
    list_display = ["__str__", "room__host", "size", "lesson_began_at", "room__used_at"]
    list_select_related = ["room__host"]
    ordering = ["-room__used_at"]
    search_fields = ["room__code", "room__name", "room__host__name", "room__host__username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SchoolClass]:
        listed = Count("room__pupils", Q(room__pupils__listing=Listing.LISTED))
        return super().get_queryset(request).annotate(listed=listed)

    @admin.display(description=_("pupils"), ordering="listed")
    def size(self, school_class: Any) -> int:
        return int(school_class.listed)

    @admin.display(description=_("teachers"))
    def teachers(self, school_class: SchoolClass) -> str:
        return ", ".join(map(str, teachers_of(school_class.room)))


@admin.register(Pupil)
class PupilAdmin(ReadOnlyAdminMixin, admin.ModelAdmin[Pupil]):
    fields = ["name", "room", "listing", "player"]
    list_display = ["name", "room", "listing", "player"]
    list_filter = ["listing"]
    list_select_related = ["room", "player"]
    ordering = ["room", "name"]
    search_fields = ["name", "player__name", "room__code", "room__name"]
    view_on_site = False
