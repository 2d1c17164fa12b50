"""How a request is turned down: a stable code for programs, and a sentence for the player."""

from enum import StrEnum
from typing import Self

from django.utils.functional import Promise


class Code(StrEnum):
    """Every error code, with its HTTP status. A test holds docs/protocol.md to this list."""

    http_status: int

    def __new__(cls, code: str, http_status: int) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.http_status = code, http_status
        return member

    CARD_INVALID = "card.invalid", 403
    CLASS_ARCHIVED = "class.archived", 403
    CLASS_NO_LESSON = "class.no_lesson", 403
    COACH_PREPARING = "coach.preparing", 403
    DEAL_UNAVAILABLE = "deal.unavailable", 404
    GAME_HIDDEN = "game.hidden", 403
    GAME_NOT_FOUND = "game.not_found", 404
    GAME_OVER = "game.over", 403
    GAME_TOO_LONG = "game.too_long", 403
    HINT_NO_CHOICE = "hint.no_choice", 403
    HINT_NOT_PRACTICE = "hint.not_practice", 403
    HOMEWORK_DONE = "homework.done", 403
    HOMEWORK_INVALID = "homework.invalid", 400
    HOMEWORK_NOT_FOUND = "homework.not_found", 404
    MOVE_ILLEGAL = "move.illegal", 403
    MOVE_STALE = "move.stale", 403
    NAME_BLOCKED = "name.blocked", 400
    NAME_INVALID = "name.invalid", 400
    NAME_LOCKED = "name.locked", 403
    NAME_TAKEN = "name.taken", 403
    PLAYER_BANNED = "player.banned", 403
    PLAYER_IN_LESSON = "player.in_lesson", 403
    PLAYER_NOT_FOUND = "player.not_found", 404
    PLAYER_PUPIL = "player.pupil", 403
    PLAYER_STAFF = "player.staff", 403
    PLAYER_TOO_MANY = "player.too_many", 403
    PLAYER_UNKNOWN = "player.unknown", 403
    PUPILS_AMBIGUOUS = "pupils.ambiguous", 400
    PUPILS_INVALID = "pupils.invalid", 400
    RACE_NOT_RUNNING = "race.not_running", 403
    RACE_NOT_STARTED = "race.not_started", 403
    RACE_RUNNING = "race.running", 403
    RATE_LIMITED = "rate.limited", 429
    REPORT_INVALID = "report.invalid", 400
    REQUEST_FORBIDDEN = "request.forbidden", 403
    REQUEST_MALFORMED = "request.malformed", 400
    ROOM_FULL = "room.full", 403
    ROOM_KICK_SELF = "room.kick_self", 403
    ROOM_LOCKED = "room.locked", 403
    ROOM_NO_MEMBER = "room.no_member", 403
    ROOM_NO_REACTIONS = "room.no_reactions", 403
    ROOM_NO_TEAM = "room.no_team", 403
    ROOM_NOT_CLASS = "room.not_class", 403
    ROOM_NOT_FOUND = "room.not_found", 404
    ROOM_NOT_HOST = "room.not_host", 403
    ROOM_NOT_JOINED = "room.not_joined", 403
    ROOM_PUPIL = "room.pupil", 403
    ROOM_REMOVED = "room.removed", 403
    ROOM_SCREEN = "room.screen", 403
    ROOM_TOO_MANY = "room.too_many", 403
    SERVER_ERROR = "server.error", 500
    SERVER_UNAVAILABLE = "server.unavailable", 503

    # Only pages and the admin give these, so they are no part of the protocol.
    LINK_NOT_FOUND = "link.not_found", 404
    PLAYER_GUEST = "player.guest", 403
    SIGNUP_CLOSED = "signup.closed", 403
    USERNAME_TAKEN = "username.taken", 403


class Refusal(Exception):  # noqa: N818 - a refusal is an answer, not a fault
    """A request that was understood and turned down. Whoever raises it has changed nothing."""

    def __init__(self, code: Code, message: str | Promise) -> None:
        super().__init__(code.value)
        self.code = code
        self._message = message
        #: Further fields for a socket's reply.
        self.details: dict[str, object] = {}

    @property
    def message(self) -> str:
        """In the current language, if it was given lazily.

        It must be wherever the reader is not yet known: in a batch of moves, and in the sweep.
        """
        return str(self._message)
