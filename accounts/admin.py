"""What the apps' admin pages share. Those that change things are in `moderation`."""

from typing import Any, ClassVar

from django.db.models import Model
from django.http import HttpRequest


class ListedFiltersMixin:
    """Django filters by any column named in the address, which gives away a secret bit by bit."""

    list_filter: ClassVar[Any]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        listed = {getattr(entry, "parameter_name", entry) for entry in self.list_filter}
        return lookup.removesuffix("__exact").removesuffix("__isnull") in listed


class ReadOnlyAdminMixin(ListedFiltersMixin):
    """For records that only the rules may write."""

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
