"""Sessions, and the player behind a request or a socket."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple, cast

from django.contrib import auth
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import Device, Player
from core.db.outages import is_outage
from core.refusals import Code, Refusal

#: A session lasts a year from the last visit, to within this.
RENEWED_EVERY = timedelta(days=1)
#: Where a session keeps its device's key, and whether a pupil has borrowed that for a lesson.
DEVICE, BORROWED = "device", "borrowed"


class SessionStore(db.SessionStore):
    """The class's name is in the salt of every stored session, so it must not change."""

    _stored_expiry: datetime | None = None

    def __init__(self, session_key: str | None = None) -> None:
        """Ignore a cookie that we cannot have set: PostgreSQL fails on a NUL."""
        is_ours = session_key and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_ours else None)

    def load(self) -> dict[str, Any]:
        stored = self._get_session_from_db()  # type: ignore[attr-defined]
        self._stored_expiry = stored and stored.expire_date
        return self.decode(stored.session_data) if stored else {}

    def save(self, must_create: bool = False) -> None:
        """Re-raise an outage, which Django would treat as a deleted session and answer with 400."""
        try:
            super().save(must_create)
        except UpdateError as error:
            if is_outage(error.__context__):
                raise error.__context__ from None
            raise

    def cycle_key(self) -> None:
        super().cycle_key()
        Device.objects.filter(pk=self.get(DEVICE)).update(session_key=self.session_key)

    @property
    def is_due_for_renewal(self) -> bool:
        """False unless this request has read the session."""
        expiry = self._stored_expiry
        return expiry is not None and expiry < self.get_expiry_date() - RENEWED_EVERY


class _UnflushedSession(SessionStore):
    """Leaves a session that has ended to the browser's next request: it names the device."""

    key_salt = SessionStore().key_salt

    def flush(self) -> None:
        pass


class Identity(NamedTuple):
    """What a socket showed when it opened, kept so that it can be checked again."""

    player_id: str
    session_key: str
    password_hash: str
    is_borrowed: bool = False


def no_player() -> Refusal:
    return Refusal(Code.PLAYER_UNKNOWN, _("We don't know who you are. Reload the page to play."))


def player_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def the_player(request: HttpRequest) -> Player:
    """For views behind `login_required`."""
    return cast(Player, request.user)


def is_borrowed(request: HttpRequest) -> bool:
    """Say whether the device is a pupil only for the length of a lesson."""
    return player_of(request) is not None and BORROWED in request.session


def in_lesson() -> Refusal:
    return Refusal(Code.PLAYER_IN_LESSON, _("This device is in a lesson, so that has to wait."))


def identify(session_key: str, expected_id: str | None = None) -> tuple[Identity, Player]:
    """Look up a session cookie, or refuse with `player.unknown`. The player may be banned.

    A tab that slept while its device changed hands expects another player than the cookie names.
    """
    request = HttpRequest()
    request.session = _UnflushedSession(session_key)
    player = auth.get_user(request)
    if not isinstance(player, Player) or expected_id not in (None, player.pk):
        raise no_player()
    return Identity(player.pk, session_key, player.password, BORROWED in request.session), player
