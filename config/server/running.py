"""Serving, in this process, on a socket that is already listening."""

import socket
from collections.abc import Callable
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

#: A frozen process, or a machine that has lost its network, gives up its locks after this.
ABANDONED_TRANSACTION = "5s"


def run(listener: socket.socket, on_ready: Callable[[], None] = lambda: None) -> None:
    # Imported late: one installs an event loop, the other indexes the collected files.
    from config.server.daphne import BoundedServer  # isort: skip
    from config.asgi import application

    connection_created.connect(_limit_idle_transactions)
    listener.setblocking(False)
    BoundedServer(application, listener, on_ready).run()


def _limit_idle_transactions(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET idle_in_transaction_session_timeout = '{ABANDONED_TRANSACTION}'")
