from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField
from classes.actions.homework import MOST_GAMES
from classes.state.report.period import Period
from games.registry import mode_choices
from rooms.models import Room


class PupilForm(forms.Form):
    name = NameField(label=_("Name"), help_text=_("Their results so far get the new name too."))
    lanes = forms.BooleanField(label=_("Show lanes in a race"), required=False)
    clocks = forms.BooleanField(label=_("Show clocks and times"), required=False)


class DayField(forms.DateField):
    """It takes no 03/04/2027, which is March to some and April to others."""

    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    input_formats = ["%Y-%m-%d"]
    default_error_messages = {"invalid": _("Give a date as year-month-day, such as 2027-03-25.")}


class LastDayForm(forms.Form):
    due = DayField(label=_("Last day"))
    repeats = forms.BooleanField(label=_("Repeat every week"), required=False)


class HomeworkForm(LastDayForm):
    mode = forms.ChoiceField(
        label=_("Game"),
        choices=mode_choices,
        help_text=_("A pupil with a level of their own plays at that."),
    )
    games = forms.TypedChoiceField(
        label=_("How many games"), choices=[(n, n) for n in range(1, MOST_GAMES + 1)], coerce=int
    )

    field_order = ["mode", "games", "due", "repeats"]

    def __init__(self, room: Room, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._room = room

    def clean(self) -> dict[str, Any]:
        same = {name: self.cleaned_data.get(name) for name in ("mode", "games", "due")}
        if self._room.homework.standing().filter(**same).exists():
            raise forms.ValidationError(
                _("You have set that already. For more, choose another game, number or last day.")
            )
        return self.cleaned_data


class PeriodForm(forms.Form):
    first = DayField(label=_("From"), required=False)
    last = DayField(label=_("To"), required=False)

    def clean(self) -> dict[str, Any]:
        first, last = (self.cleaned_data.get(name) for name in ("first", "last"))
        if (first or date.min) > (last or date.max):
            raise forms.ValidationError(_("The first day is after the last. Swap them."))
        return self.cleaned_data

    @property
    def period(self) -> Period:
        return Period.between(**self.cleaned_data) if self.is_valid() else Period.between()


class LevelForm(forms.Form):
    pupil = forms.CharField()
    mode = forms.ChoiceField(choices=mode_choices)
