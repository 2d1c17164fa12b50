"""What the apps' admin pages share. Those that change things are in `moderation`."""

from django.db.models import Model
from django.http import HttpRequest


class ReadOnlyAdminMixin:
    """For records that only the rules may write."""

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False
