"""A slow link with no waiting: the test says when each answer arrives, and when time passes."""

import json
import time


class HeldLine:
    """Give it a person before they open a page."""

    def __init__(self, person):
        self.is_holding = False
        #: The ops that are answered with `server.error`, and never reach the server.
        self.broken = set()
        self._person = person
        self._held = []
        person.page.remove_listener("websocket", person._listen)
        person.page.route_web_socket("**/ws/*", self._connect)
        person.page.clock.install()

    def open(self, path):
        """Open a game, and then stop the page's clock, so that any two taps are a double tap."""
        self._person.open_game(path)
        self._person.page.clock.pause_at(time.time() + 2)
        return self._person

    def let_pass(self, ms):
        self._person.page.clock.run_for(ms)

    def release(self):
        self.is_holding = False
        while self._held:
            self._held.pop(0)()

    def requests(self, op):
        return [message for message in self._person.sent if message["op"] == op]

    def _connect(self, page_end):
        server_end = page_end.connect_to_server()

        def deliver(frame):
            self._person._hear(frame)
            page_end.send(frame)

        def to_server(frame):
            self._person.sent.append(message := json.loads(frame))
            if message["op"] in self.broken:
                refusal = {"ok": False, "error": "server.error", "message": "A bug."}
                deliver(json.dumps(refusal | {"id": message["id"]}))
            else:
                server_end.send(frame)

        def to_page(frame):
            if self.is_holding:
                self._held.append(lambda: deliver(frame))
            else:
                deliver(frame)

        page_end.on_message(to_server)
        server_end.on_message(to_page)
