"""A link to the server that a test can cut, as a tunnel cuts a phone's."""

import socket
from contextlib import contextmanager, suppress
from threading import Lock

from tests.support.processes.slow_link import SlowLink


class Link(SlowLink):
    def __init__(self, port):
        super().__init__(port)
        self._lock, self._connections, self._is_cut = Lock(), [], False

    def verify_request(self, request, client_address):
        with self._lock:
            self._connections.append(request)
            return not self._is_cut

    @contextmanager
    def cut(self):
        """Every connection ends, and new ones are turned away until the block ends."""
        with self._lock:
            self._is_cut = True
            for connection in self._connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
        try:
            yield
        finally:
            self._is_cut = False
