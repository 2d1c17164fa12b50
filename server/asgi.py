"""ASGI's types, and reading and answering a request without Django."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Headers = list[tuple[bytes, bytes]]
Receive = Callable[[], Awaitable[Any]]
Send = Callable[[Any], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


def header(scope: Scope, name: bytes) -> str:
    return b",".join([value for key, value in scope["headers"] if key == name]).decode("latin-1")


async def respond(send: Send, status: int, headers: Headers, body: bytes) -> None:
    headers = [*headers, (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def path_of(scope: Scope) -> str:
    """Return the path within the site, without the prefix that it is mounted under."""
    return str(scope.get("path", "")).removeprefix(scope.get("root_path", ""))
