"""Lets the tour, which looks for English words, be walked in another language, for screenshots."""

import re
from contextlib import ExitStack, contextmanager
from functools import cache
from unittest.mock import patch

from django.utils.translation import to_locale
from playwright.sync_api import Locator, LocatorAssertions, Page

from tests.support.processes.servers import ROOT
from tools.translations import po_files
from tools.translations.faults import forms_of

_PLACEHOLDER = re.compile(r"%\((\w+)\)[sd]")
_ISOLATES = "[\u2066-\u2069]*"


class Dictionary:
    def __init__(self, language):
        catalogue = po_files.read(ROOT / "locale" / to_locale(language) / "LC_MESSAGES/django.po")
        self._entries = [
            (_plain(english), [_plain(form) for form in forms_of(message.string)])
            for message in catalogue
            for english in forms_of(message.id)
            if len(_PLACEHOLDER.sub("", english).strip(" .:()")) > 1
        ]
        self.pattern = cache(self._pattern)

    def _pattern(self, words, exact):
        """Match the words themselves, and the translation of any message that they could be."""
        found = [re.escape(words)]
        for english, forms in self._entries:
            names = _PLACEHOLDER.findall(english)
            pieces = map(re.escape, _PLACEHOLDER.split(english)[::2])
            if whole := re.fullmatch("(.+?)".join(pieces), words):
                values = dict(zip(names, whole.groups(), strict=True))
                found += [self._filled(form, values) for form in forms]
            elif not exact and words.lower() in english.lower():
                found += [self._filled(form, {}) for form in forms]
        if len(found) == 1 and not exact and " " in words:  # Perhaps it ends with a name.
            return self.pattern(words.rpartition(" ")[0], exact)
        return f"(?:{'|'.join(found)})"

    def _filled(self, form, values):
        parts = _PLACEHOLDER.split(form)
        parts[::2] = [r"\s".join(map(re.escape, part.split(" "))) for part in parts[::2]]
        parts[1::2] = [self.pattern(values[n], True) if n in values else ".*" for n in parts[1::2]]
        return _ISOLATES.join(parts)


def _plain(text):
    return " ".join(re.sub(r"<[^>]*>", "", text).replace("%%", "%").split())


@contextmanager
def looking_for_words_in(language):
    dictionary = Dictionary(language)

    def translated(words, exact):
        if not isinstance(words, str):
            return words
        pattern = dictionary.pattern(words, bool(exact)).replace("/", r"\/")  # As JavaScript needs.
        return re.compile(rf"^\s*{pattern}\s*$" if exact else pattern)

    def by_position(method):
        def call(self, words, exact=None, **options):
            return method(self, translated(words, exact), **options)

        return call

    def by_keyword(method):
        def call(self, *arguments, exact=None, **options):
            for name in {"name", "has_text"} & options.keys():
                options[name] = translated(options[name], exact)
            return method(self, *arguments, **options)

        return call

    finders = dict.fromkeys(("get_by_text", "get_by_label", "get_by_title"), by_position)
    finders |= dict.fromkeys(("get_by_role", "locator"), by_keyword)
    checks = dict.fromkeys(("to_contain_text", "to_have_text"), by_position)
    with ExitStack() as stack:
        for owner, methods in {Page: finders, Locator: finders, LocatorAssertions: checks}.items():
            for name, wrap in methods.items():
                stack.enter_context(patch.object(owner, name, wrap(getattr(owner, name))))
        yield
