"""What the admin's pages share."""

from typing import Any, ClassVar

from django.db.models import Model
from django.http import HttpRequest


class ListedFiltersMixin:
    """Allow only the listed filters. Filtering by a secret column would reveal it bit by bit."""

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
