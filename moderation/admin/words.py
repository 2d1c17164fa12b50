from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import BlockedWord
from moderation.admin.base import ModeratedAdmin, moderating
from moderation.forms import BlockedWordForm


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
