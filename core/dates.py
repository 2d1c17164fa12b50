"""Dates as each language writes them."""

from datetime import date

from django.utils.formats import date_format
from django.utils.translation import pgettext_lazy

_STYLES = {
    # Translators: "Thu", above a narrow column of a calendar.
    "column": pgettext_lazy("date format", "D"),
    # Translators: "25 Mar". The letters are those of Django's `date` filter.
    "day": pgettext_lazy("date format", "j M"),
    # Translators: "Thu 25 Mar".
    "weekday": pgettext_lazy("date format", "D j M"),
    # Translators: "25 Mar 2027".
    "date": pgettext_lazy("date format", "j M Y"),
    # Translators: "Thu 25 Mar 2027".
    "weekday and date": pgettext_lazy("date format", "D j M Y"),
    # Translators: "25 March 2027".
    "long": pgettext_lazy("date format", "j F Y"),
    # Translators: "Thursday 25 March 2027".
    "longest": pgettext_lazy("date format", "l j F Y"),
    # Translators: "March 2027".
    "month": pgettext_lazy("date format", "F Y"),
    # Translators: "25 Mar 2027, 16:05".
    "moment": pgettext_lazy("date format", "j M Y, H:i"),
}


def written(day: date | None, style: str) -> str:
    return date_format(day, str(_STYLES[style])) if day else ""
