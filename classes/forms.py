from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import NameField


class PupilForm(forms.Form):
    name = NameField(label=_("Name"), help_text=_("Their results so far get the new name too."))
    lanes = forms.BooleanField(label=_("Show lanes in a race"), required=False)
    clocks = forms.BooleanField(label=_("Show clocks and times"), required=False)
