"""Finding every message in the Python, the templates and the JavaScript."""

import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

#: The admin is always in English.
_LEFT_OUT = re.compile(r"(^|/)(admin|migrations)/|^moderation/(actions|dashboard|flags|site)\.py")
_KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")
} | {"gettext_noop": None}  # fmt: skip
_NOTE = "Translators:"

# Babel's reader of JavaScript loses its way in private fields and nested template literals.
_STRING = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(
    rf"(?://\s*{_NOTE}(?P<note>.*)\n.*?)?(?<![\w.])(?<!function )(?P<name>_|ngettext|pgettext)\("
    rf"\s*(?P<first>{_STRING})?(?:,\s*(?P<second>{_STRING}))?"
)


class Found(NamedTuple):
    id: str | tuple[str, ...]
    notes: list[str]
    context: str | None


class SourceError(Exception):
    """A call that no catalogue could answer."""


def read_messages(root: Path) -> Catalog:
    """Each message lists its files, but no lines, which would change with every edit."""
    packages = [path.parent for path in root.glob("*/__init__.py")]
    folders = [each for each in packages if each.name not in ("bench", "tests", "tools")]
    readers = [
        *((folder, "*.py", _in_python) for folder in sorted(folders)),
        (root / "templates", "*.*", _in_template),
        (root / "static" / "js", "*.js", _in_script),
    ]
    catalogue = Catalog()
    for folder, pattern, read in readers:
        for path in sorted(folder.rglob(pattern)):
            name = path.relative_to(root).as_posix()
            for found in () if _LEFT_OUT.search(name) else read(path.read_text("utf-8"), name):
                known, place = catalogue.get(found.id, found.context), [(name, 0)]
                if known and known.id != found.id:
                    raise SourceError(f"{name}: {found.id} and {known.id} must agree in plural.")
                catalogue.add(found.id, None, place, (), found.notes, context=found.context)
    return catalogue


def is_for_scripts(message: Message) -> bool:
    return any(name.endswith(".js") for name, _line in message.locations)


def is_for_the_server(message: Message) -> bool:
    return any(not name.endswith(".js") for name, _line in message.locations)


def _in_python(source: str, name: str) -> Iterator[Found]:
    found = extract("python", BytesIO(source.encode()), _KEYWORDS, [_NOTE], strip_comment_tags=True)
    return (Found(*each[1:]) for each in found)


def _in_template(source: str, name: str) -> Iterator[Found]:
    return _in_python(re.sub(r"(?m)^[ \t]+", "", templatize(source, origin=name)), name)


def _in_script(source: str, name: str) -> Iterator[Found]:
    for call in _CALL.finditer(source):
        strings = [json.loads(each) for each in call.group("first", "second") if each]
        notes = [call["note"].strip()] if call["note"] else []
        match call["name"], strings:
            case "_", [message]:
                yield Found(message, notes, None)
            case "ngettext", [singular, plural]:
                yield Found((singular, plural), notes, None)
            case "pgettext", [context, message]:
                yield Found(message, notes, context)
            case _:
                line = source.count("\n", 0, call.start("name")) + 1
                raise SourceError(
                    f"{name}:{line}: give {call['name']}() its text in double quotes."
                )
