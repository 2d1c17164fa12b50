"""Telling a browser of all a page's scripts at once.

Left alone, it would learn of a module's imports only when that module had arrived.
"""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from core.languages import ENGLISH, current_language

_IMPORT = re.compile(r'^(?:import|export)\b[^;"(=]*"(\.[^"]+)";', re.MULTILINE)

register = template.Library()


@register.simple_tag
def preload(script: str, game: str = "") -> SafeString:
    """Link all that `script` imports, and the kit of the game whose slug is given."""
    entries = [script, f"js/games/{game}/kit.js"] if game else [script]
    return (_links.__wrapped__ if settings.DEBUG else _links)(*entries)


@register.simple_tag
def catalogue() -> str:
    """Load the scripts' translations. Like any static file's, their address changes with them."""
    if (language := current_language()) == ENGLISH:
        return ""
    return format_html('<script src="{}" defer></script>', static(f"i18n/{language}.js"))


@cache
def _links(*entries: str) -> SafeString:
    modules = list(entries)
    for module in modules:
        modules += [each for each in _imports_of(module) if each not in modules]
    links = ([static(module)] for module in modules[1:])
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', links)


def _imports_of(module: str) -> list[str]:
    source = Path(str(finders.find(module))).read_text(encoding="utf-8")
    folder = posixpath.dirname(module)
    return [posixpath.normpath(f"{folder}/{path}") for path in _IMPORT.findall(source)]
