"""Reading and writing a language's .po file."""

import re
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

_HEADING = "# Dicehop. Read glossary.md, beside this file's folder, before you change a word."
_LINE = re.compile(r'|#.*|(msg(ctxt|id|id_plural|str(\[\d\])?)\s+)?"([^"\\]|\\.)*"')
_KEPT_HEADERS = {
    "Language",
    "Plural-Forms",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
}


class _Catalogue(Catalog):
    """Has no dates or versions in its header, so the same messages always give the same bytes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _KEPT_HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def blank(locale: str) -> Catalog:
    return _Catalogue(locale, header_comment=_HEADING, fuzzy=False)


def blank_like(catalogue: Catalog) -> Catalog:
    twin = blank(str(catalogue.locale_identifier))
    twin.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    return twin


def read(path: Path) -> Catalog:
    """A language that has only its folder so far has no messages."""
    locale = path.parents[1].name
    if not path.exists():
        return blank(locale)
    lines = path.read_text("utf-8-sig").split("\n")
    for number, line in enumerate(lines, start=1):
        # Babel would take the last letter of a text for its missing quotation mark.
        if not _LINE.fullmatch(line.strip()):
            raise ValueError(f"line {number} must be one text between two quotation marks")
    return read_po(lines, locale, abort_invalid=True)


def updated(old: Catalog, source: Catalog) -> Catalog:
    """Return the source's messages, with the translation of each that has not changed."""
    new = blank_like(old)
    for message in filter(lambda message: message.id, source):
        known = old.get(message.id, message.context)
        entry = new[message.id] = message.clone()
        entry.string = ("",) * new.num_plurals if message.pluralizable else ""
        if known and known.pluralizable == message.pluralizable:
            entry.string, entry.user_comments = known.string, known.user_comments
            if known.fuzzy or known.id != message.id:
                entry.flags.add("fuzzy")
    return new


def as_bytes(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=0, include_lineno=False)
    return file.getvalue()
