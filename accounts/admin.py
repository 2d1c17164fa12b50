from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.actions import save_player
from accounts.forms import NameField
from accounts.models import Player
from accounts.resets import reset_path


class ReadOnlyAdminMixin:
    """For records that only the rules may write."""

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class PlayerForm(forms.ModelForm[Player]):
    name = NameField()


@admin.register(Player)
class PlayerAdmin(admin.ModelAdmin[Player]):
    actions = ["issue_reset_link"]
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

    def has_reset_permission(self, request: HttpRequest) -> bool:
        """A reset link is the account, so only those who may do anything get one."""
        return request.user.is_superuser

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        save_player(obj, form.changed_data)

    @admin.action(description=_("Make a password reset link"), permissions=["reset"])
    def issue_reset_link(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            if player.is_guest:
                messages.warning(request, _("%s is a guest, and has no password.") % player)
                continue
            self.log_change(request, player, "Made a password reset link.")
            link = request.build_absolute_uri(reset_path(player))
            text = _("Give %(name)s this link. It works once, for three days: %(link)s")
            messages.success(request, text % {"name": player.username, "link": link})
