"""Turning a language's .po file into what the server and the browser read."""

import json
import re
from collections.abc import Callable
from io import BytesIO

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from tools.translations.faults import forms_of
from tools.translations.po_files import blank_like
from tools.translations.sources import is_for_scripts, is_for_the_server

#: These become stored names, which hold no invisible characters.
NAMES = "made-up name"

_LEFT_TO_RIGHT, _BY_FIRST_LETTER, _END = "\u2066", "\u2068", "\u2069"
_NUMBER = r"(?:\d+|%\(\w+\)[sd])"
_SUM = rf"[+−]?{_NUMBER}(?: ?[+−×÷=–] ?{_NUMBER})+|[+−]\d+"
_ISOLATED = re.compile(rf"(?P<tag><bdi[^>]*>.*?</bdi>|<[^>]*>)|(?P<sum>{_SUM})|%\(\w+\)s")


def isolated(text: str) -> str:
    """For right-to-left text: keep 7 − 3 = 4 in order, and each value apart from its neighbours."""

    def wrapped(found: re.Match[str]) -> str:
        opening = _LEFT_TO_RIGHT if found["sum"] else _BY_FIRST_LETTER
        return found["tag"] or f"{opening}{found[0]}{_END}"

    return _ISOLATED.sub(wrapped, text)


def for_the_server(catalogue: Catalog) -> bytes:
    """Return a .mo file. It has no dates, so the same messages always give the same bytes."""
    compiled = blank_like(catalogue)
    for message, forms in _compiled(catalogue, is_for_the_server):
        text = forms if message.pluralizable else forms[0]
        compiled.add(message.id, text, context=message.context)
    write_mo(file := BytesIO(), compiled)
    return file.getvalue()


def for_scripts(catalogue: Catalog) -> bytes:
    """Return the script whose `catalogue` static/js/core/text.js reads."""
    messages = {}
    for message, forms in _compiled(catalogue, is_for_scripts):
        key = "\x04".join(filter(None, [message.context, forms_of(message.id)[0]]))
        messages[key] = forms if message.pluralizable else forms[0]
    return (
        "// Made by scripts/translations.\n"
        f"globalThis.catalogue = {{form: (n) => Number({catalogue.plural_expr}), messages:\n"
        f"{json.dumps(messages, ensure_ascii=False, indent=0, separators=(',', ':'))}}};\n"
    ).encode()


def _compiled(
    catalogue: Catalog, is_wanted: Callable[[Message], bool]
) -> list[tuple[Message, list[str]]]:
    is_rtl = catalogue.locale is not None and catalogue.locale.text_direction == "rtl"
    found = []
    for message in filter(is_wanted, catalogue):
        forms = forms_of(message.string)
        if all(forms) and not message.fuzzy:
            is_isolated = is_rtl and message.context not in (NAMES, "date format")
            found.append((message, [isolated(form) if is_isolated else form for form in forms]))
    return found
