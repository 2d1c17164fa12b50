"""A bad connection between a page and the server."""

import json


class Line:
    """Passes the page's socket through, and can lose messages, cut it, or refuse it."""

    def __init__(self, page, hear):
        #: Whether a new socket never opens, as behind a proxy that strips the upgrade.
        self.blocked = False
        #: Predicates on a message, on its way to the server and on its way back.
        self.loses_request = self.loses_answer = lambda message: False
        self.lost = []
        self.connections = 0
        self._hear = hear
        self._ends = []
        page.route_web_socket("**/ws/*", self._connect)

    def cut(self):
        ends, self._ends = self._ends, []
        for end in ends:
            end.close(code=4000)

    def _connect(self, page_end):
        if self.blocked:
            page_end.close(code=4000)
            return
        self.connections += 1
        server_end = page_end.connect_to_server()
        self._ends += [page_end, server_end]

        def to_server(frame):
            if self.loses_request(message := json.loads(frame)):
                self.lost.append(message)
            else:
                server_end.send(frame)

        def to_page(frame):
            if self.loses_answer(message := json.loads(frame)):
                self.lost.append(message)
            else:
                self._hear(frame)
                page_end.send(frame)

        page_end.on_message(to_server)
        server_end.on_message(to_page)
