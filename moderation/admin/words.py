from django import forms
from django.contrib import admin
from django.utils.translation import gettext as _

from accounts.models import BlockedWord

SHORTEST_WORD = 2


class BlockedWordForm(forms.ModelForm[BlockedWord]):
    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"].casefold()
        if sum(map(str.isalpha, word)) < SHORTEST_WORD:
            raise forms.ValidationError(_("A word needs at least two letters."))
        return word


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin[BlockedWord]):
    form = BlockedWordForm
    list_display = ["word", "anywhere"]
    search_fields = ["word"]
