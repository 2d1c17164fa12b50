"""Modes, days and ids in URLs. A `urls` module that uses them imports this first."""

from datetime import date

from django.urls import register_converter
from django.urls.converters import StringConverter

from core.ids import ID_PATTERN
from games.registry import MODES


class ModeConverter(StringConverter):
    regex = "|".join(MODES)


class IdConverter(StringConverter):
    regex = ID_PATTERN


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return value.isoformat()


register_converter(DayConverter, "day")
register_converter(IdConverter, "id")
register_converter(ModeConverter, "mode")
