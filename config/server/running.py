"""Serving, in this process, on a socket that is already listening."""

import gc
import socket
import sys
from collections.abc import Callable
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

#: A frozen process, or a machine that has lost its network, gives up its locks after this.
ABANDONED_TRANSACTION = "5s"
#: The event loop lets go of the interpreter at each system call. A busy thread keeps it this long.
SWITCH_SECONDS = 0.0005
#: On Python's 700, a move's objects outlive the young collections and bring on full ones, each of
#: which stops every socket while it looks through them all.
YOUNG_OBJECTS = 20_000


def run(listener: socket.socket, on_ready: Callable[[], None] = lambda: None) -> None:
    # Imported late: one installs an event loop, the other indexes the collected files.
    from config.server.daphne import BoundedServer  # isort: skip
    from config.asgi import application

    connection_created.connect(_limit_idle_transactions)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    listener.setblocking(False)
    BoundedServer(application, listener, on_ready).run()


def _limit_idle_transactions(connection: BaseDatabaseWrapper, **kwargs: Any) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SET idle_in_transaction_session_timeout = '{ABANDONED_TRANSACTION}'")
