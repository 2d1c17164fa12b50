"""One server process: its tuning, and serving on a socket that is already listening."""

import gc
import socket
import sys
from collections.abc import Callable

from django.conf import settings
from django.db.backends.signals import connection_created
from django.utils.module_loading import import_string

from core.db.idle_transactions import limit_idle_transactions

#: The event loop releases the GIL at each system call, and waits up to this long to get it back.
SWITCH_SECONDS = 0.0005
#: The garbage collector's first threshold. At the default of 700, a move's objects survive into the
#: old generation and cause full collections, each of which pauses every socket.
YOUNG_OBJECTS = 20_000


def run(listener: socket.socket, on_ready: Callable[[], None] = lambda: None) -> None:
    # Loaded late: Daphne installs an event loop, and the application reads the static files.
    from server.serve.daphne import BoundedServer  # isort: skip

    application = import_string(settings.ASGI_APPLICATION)
    connection_created.connect(limit_idle_transactions)
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    listener.setblocking(False)
    BoundedServer(application, listener, on_ready).run()
