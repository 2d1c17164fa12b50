from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest

from accounts.actions import save_player
from accounts.models import Player
from accounts.names import clean_name
from accounts.refusal import Refusal


class ReadOnlyAdminMixin:
    """For records that only the rules may write."""

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class PlayerForm(forms.ModelForm[Player]):
    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    form = PlayerForm
    fields = ["name", "username", "banned_until", "is_staff", "joined_at"]
    readonly_fields = ["username", "is_staff", "joined_at"]
    list_display = ["name", "username", "joined_at", "banned_until"]
    ordering = ["-joined_at"]
    search_fields = ["name", "username", "=id"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        save_player(obj, form.changed_data)
