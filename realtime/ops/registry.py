"""Which handler answers each kind of request."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from core.throttles import Requester
from realtime.hub import Hub
from realtime.protocol import Request
from realtime.pushes.socket import Socket


class Client(Socket, Protocol):
    """The socket that asked, as a handler needs it."""

    hub: Hub
    requester: Requester

    @property
    def player_id(self) -> str: ...


#: The fields of a reply, beside `id` and `ok`.
Reply = dict[str, Any]
R = TypeVar("R", bound=Request)
Handler = Callable[[Client, R], Awaitable[Reply]]

HANDLERS: dict[type[Request], Handler[Any]] = {}


def handles(request_type: type[R]) -> Callable[[Handler[R]], Handler[R]]:
    def register(handler: Handler[R]) -> Handler[R]:
        HANDLERS[request_type] = handler
        return handler

    return register
