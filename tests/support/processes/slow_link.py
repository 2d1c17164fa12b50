"""A TCP proxy on loopback that delays a server's answers for as long as a test says."""

import re
import socket
import socketserver
from contextlib import contextmanager, suppress
from threading import Event, Thread

_REQUEST_LINE = re.compile(rb"([A-Z]+) (/\S*) HTTP/1\.1\r\n")


class SlowLink(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Carrier)
        self.target = ("127.0.0.1", port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.flowing = Event()
        self.flowing.set()
        #: The method and path of each request whose answer was held up. A socket has one entry.
        self.held = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    @contextmanager
    def delaying(self):
        """Requests still reach the server, but no answer comes back until the block ends."""
        self.held = []
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()


class _Carrier(socketserver.BaseRequestHandler):
    asked = None

    def handle(self):
        with socket.create_connection(self.server.target) as far:
            for end in (self.request, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            answers = Thread(target=_pump, args=[far, self.request, self._delay], daemon=True)
            answers.start()
            _pump(self.request, far, self._note_request)
            answers.join()

    def _note_request(self, data):
        if line := _REQUEST_LINE.match(data):
            self.asked = (line[1].decode(), line[2].decode())

    def _delay(self, data):
        if not self.server.flowing.is_set():
            self.server.held.append(self.asked)
            self.server.flowing.wait()


def _pump(source, sink, before_sending):
    with suppress(OSError):
        while data := source.recv(65536):
            before_sending(data)
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
