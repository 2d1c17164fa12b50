"""The one way in which Dicehop says no to a player."""

from django.utils.functional import Promise

_HTTP_STATUS = {
    "malformed": 400, "invalid": 400, "blocked": 400, "not_found": 404, "limited": 429,
    "deal.unavailable": 404, "server.unavailable": 503,
}  # fmt: skip


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that was understood and turned down. Whoever raises it has changed nothing.

    `code` is a stable, dotted name for programs; `message` is a sentence for the player.
    """

    def __init__(self, code: str, message: str | Promise) -> None:
        super().__init__(code)
        self.code = code
        self.message = str(message)

    @property
    def http_status(self) -> int:
        return _HTTP_STATUS.get(self.code) or _HTTP_STATUS.get(self.code.partition(".")[2], 403)
