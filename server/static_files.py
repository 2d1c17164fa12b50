"""Static files, answered from memory before Django or any thread is involved.

A room is some sixty small files. WhiteNoise and ServeStatic each take several times as long over
one as the server itself does.
"""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from mimetypes import MimeTypes
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders

from server.asgi import App, Headers, Receive, Scope, Send, header, path_of, respond
from server.assets import ASSETS

#: Python's own table. The system's may be wrong about scripts, as Windows' often is.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")  # As it is from Python 3.12.
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)
#: Only one that has its lines to itself, which no string of ours looks like.
_COMMENT = re.compile(rb"^ */\*(?:(?!\*/).)*\*/$", re.MULTILINE | re.DOTALL)


class StaticFile:
    def __init__(self, path: Path) -> None:
        kind = _TYPES.guess_type(path.name)[0] or "application/octet-stream"
        keeping = b"no-cache" if settings.DEBUG else b"max-age=31536000, public, immutable"
        self.path = path
        self._plain = _stylesheet(path) if kind == "text/css" else path.read_bytes()
        if path.suffix in (".css", ".js") and path.is_relative_to(ASSETS / "static"):
            self._plain = _without_comments(self._plain)
        self._packed = gzip.compress(self._plain, mtime=0)
        self._headers: Headers = [
            (b"content-type", kind.encode() + b"; charset=utf-8" * kind.startswith("text/")),
            (b"cache-control", keeping),
            (b"vary", b"Accept-Encoding"),
            (b"x-content-type-options", b"nosniff"),
        ]

    def answer(self, accepted_encodings: str) -> tuple[Headers, bytes]:
        if "gzip" in accepted_encodings and len(self._packed) < len(self._plain):
            return [*self._headers, (b"content-encoding", b"gzip")], self._packed
        return self._headers, self._plain


@cache
def _files() -> dict[str, StaticFile]:
    return {address: StaticFile(path) for address, path in _find_files()}


def static_file(method: str, address: str) -> StaticFile | None:
    file = _files().get(address) if method in ("GET", "HEAD") else None
    return StaticFile(file.path) if file and settings.DEBUG else file


def with_static_files(rest: App) -> App:
    """Read every file now, so that an upgrade on disk cannot be served under this build's name."""
    _files.cache_clear()
    _files()

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if file := static_file(scope.get("method", ""), path_of(scope)):
            await respond(send, 200, *file.answer(header(scope, b"accept-encoding")))
        else:
            await rest(scope, receive, send)

    return application


def _stylesheet(path: Path) -> bytes:
    """Put each `@import "name.css";` in its place, which saves the browser a request."""
    return _IMPORT.sub(lambda line: _stylesheet(path.parent / line[1].decode()), path.read_bytes())


def _without_comments(source: bytes) -> bytes:
    """They are a quarter of a page's weight. Their lines stay, so that an error's line is right."""
    return _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


def _find_files() -> Iterator[tuple[str, Path]]:
    for finder in finders.get_finders():
        for name, storage in finder.list([".*"]):
            yield f"{settings.STATIC_URL}{Path(name).as_posix()}", Path(storage.path(name))
