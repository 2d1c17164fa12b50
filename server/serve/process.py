"""One server process: its tuning, and serving on a socket that is already listening."""

import gc
import socket
import sys
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created
from django.utils.module_loading import import_string

#: A frozen process, or a machine that has lost its network, gives up its locks after this.
ABANDONED_TRANSACTION = "5s"
#: The event loop releases the GIL at each system call, and waits up to this long to get it back.
SWITCH_SECONDS = 0.0005
#: The garbage collector's first threshold. At the default of 700, a move's objects survive into the
#: old generation and cause full collections, each of which pauses every socket.
YOUNG_OBJECTS = 20_000


def run(listener: socket.socket, on_ready: Callable[[], None] = lambda: None) -> None:
    # Loaded late: Daphne installs an event loop, and the application indexes the static files.
    from server.serve.daphne import BoundedServer  # isort: skip

    application = import_string(settings.ASGI_APPLICATION)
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
