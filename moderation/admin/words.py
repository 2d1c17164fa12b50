from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import BlockedWord
from moderation.admin.acting import EditForm, ModeratedAdmin, moderating

SHORTEST_WORD = 2


class BlockedWordForm(EditForm):
    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"].casefold()
        if sum(map(str.isalpha, word)) < SHORTEST_WORD:
            raise forms.ValidationError(_("A word needs at least two letters."))
        return word


@admin.register(BlockedWord)
class BlockedWordAdmin(ModeratedAdmin[BlockedWord]):
    actions = ["delete"]
    form = BlockedWordForm
    fields = ["word", "anywhere", "why"]
    list_display = ["word", "anywhere"]
    search_fields = ["word"]

    def may_act_on(self, request: HttpRequest, obj: BlockedWord) -> bool:
        return True

    def fitting_actions(self, obj: BlockedWord) -> list[str]:
        return ["delete"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.add_blockedword")

    @moderating(_("Unblock"))
    def delete(self, word: BlockedWord, answers: dict[str, Any]) -> None:
        word.delete()
