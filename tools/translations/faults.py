"""What can be wrong with one translation."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Message

from tools.translations.sources import is_for_the_server

_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w*\}")
#: Templates do not escape a translation, and some put it in an attribute.
_MARKUP = re.compile(r'</?\w[^<>]*>|[<>"]')
_STRAY_PERCENT = re.compile(r"%(?!\(\w+\)[sd])")


def forms_of(text: object) -> list[str]:
    """Return a message's one text, or each of its plural forms."""
    return [str(form) for form in text] if isinstance(text, list | tuple) else [str(text or "")]


def faults_of(message: Message, plural_forms: int) -> Iterator[str]:
    source, forms = forms_of(message.id)[-1], forms_of(message.string)
    if not all(form.strip() for form in forms):
        yield "has no translation"
        return
    if message.fuzzy:
        yield "is marked fuzzy: check it against the English, then delete the mark"
    if message.pluralizable and len(forms) != plural_forms:
        yield f"needs {plural_forms} plural forms"
    wanted = set(_PLACEHOLDER.findall(source))
    for index, form in enumerate(forms, start=1):
        found = set(_PLACEHOLDER.findall(form))
        # A form for one or for two may spell its number out.
        may_lack = 1 if index < len(forms) else 0
        if found - wanted or len(wanted - found) > may_lack:
            yield f"must have the placeholders {sorted(wanted)}, and has {sorted(found)}"
        if Counter(_MARKUP.findall(form)) - Counter(_MARKUP.findall(source)) or (
            _tags(form) != _tags(source)
        ):
            yield 'must have the same tags as the English, and no other < > or "'
        is_formatted = is_for_the_server(message) and "%(" in source
        if is_formatted and _STRAY_PERCENT.search(form.replace("%%", "")):
            yield "must write a per cent sign as %%"


def _tags(text: str) -> list[str]:
    return sorted(mark for mark in _MARKUP.findall(text) if len(mark) > 1)
