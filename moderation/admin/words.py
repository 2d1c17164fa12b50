"""The word filter's two lists."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from accounts.models import AllowedName, BlockedWord
from moderation.admin.base import ModeratedAdmin, moderating
from moderation.forms import BlockedWordForm, EditForm


@admin.register(BlockedWord)
class BlockedWordAdmin(ModeratedAdmin[BlockedWord]):
    actions = ["delete"]
    form = BlockedWordForm
    fields = ["word", "anywhere", "why"]
    list_display = ["word", "anywhere"]
    search_fields = ["word"]

    def may_act_on(self, request: HttpRequest, obj: BlockedWord) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.add_blockedword")

    @moderating(_("Unblock"))
    def delete(self, word: BlockedWord, answers: dict[str, Any]) -> None:
        word.delete()


class AllowedNameForm(EditForm):
    name = NameField(label=_("Name"), help_text=AllowedName._meta.get_field("name").help_text)


@admin.register(AllowedName)
class AllowedNameAdmin(ModeratedAdmin[AllowedName]):
    actions = ["delete"]
    form = AllowedNameForm
    fields = ["name", "why"]
    search_fields = ["name"]

    def may_act_on(self, request: HttpRequest, obj: AllowedName) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.add_allowedname")

    @moderating(_("Stop allowing"))
    def delete(self, name: AllowedName, answers: dict[str, Any]) -> None:
        name.delete()
