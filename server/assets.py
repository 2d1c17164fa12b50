"""Where the templates and static files are, and a name for this exact version of them."""

import hashlib
from importlib.metadata import version
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries them inside this package; a checkout has them at its top.
ASSETS = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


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
