"""Where the templates, static files and translations are, and a name for this version of them."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf.locale import LANG_INFO
from django.utils.text import capfirst
from django.utils.translation import to_language

from core.languages import ENGLISH

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries them inside this package; a checkout has them at its top.
ASSETS = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


def offered_languages() -> dict[str, str]:
    """Return English and each language that has a compiled catalogue, with its name in itself."""
    folders = sorted(path.parents[1].name for path in ASSETS.glob("locale/*/*/django.mo"))
    codes = [ENGLISH, *map(to_language, folders)]
    return {code: str(capfirst(LANG_INFO[code]["name_local"])) for code in codes}


def build_id() -> str:
    """Hash everything that a browser may hold on to.

    Static files are served under this one prefix, which gives every relative ES module import a
    hashed address without rewriting it.
    """
    digest = hashlib.blake2b(f"{version('dicehop')} {version('django')}".encode(), digest_size=5)
    for folder in ("static", "templates"):
        for path in sorted((ASSETS / folder).rglob("*")):
            if path.is_file():
                digest.update(path.relative_to(ASSETS).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()
