"""Sessions, and the player behind a request or a socket."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple, cast

from django.contrib import auth
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.exceptions import SessionInterrupted
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.actions import save_player
from accounts.bans import refuse_if_banned
from accounts.models import Player
from core.db.outages import is_outage
from core.refusals import Code, Refusal
from core.throttles import NEW_GUESTS, Requester

#: A session lasts a year from the last visit, to within this.
RENEWED_EVERY = timedelta(days=1)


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

    @property
    def is_due_for_renewal(self) -> bool:
        """False unless this request has read the session."""
        expiry = self._stored_expiry
        return expiry is not None and expiry < self.get_expiry_date() - RENEWED_EVERY


class SessionMiddleware(middleware.SessionMiddleware):
    """Renews a session and its cookie once a day, so that no other page view has to write."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = cast(SessionStore, request.session)
        if session.modified or not session.is_due_for_renewal:
            return super().process_response(request, response)
        session.modified = True
        try:
            return super().process_response(request, response)
        except (DatabaseError, SessionInterrupted):  # The page is good, and renewing can wait.
            return response


class _KeptSession(SessionStore):
    """Leaves a session that has ended to the browser's next request: it may hold a guest."""

    key_salt = SessionStore().key_salt

    def flush(self) -> None:
        pass


class Identity(NamedTuple):
    """What a socket showed when it opened, kept so that it can be checked again."""

    player_id: str
    session_key: str
    password_hash: str


def no_player() -> Refusal:
    return Refusal(Code.PLAYER_UNKNOWN, _("We don't know who you are. Reload the page to play."))


def player_of(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def the_player(request: HttpRequest) -> Player:
    """For views behind `login_required`."""
    return cast(Player, request.user)


def ensure_player(request: HttpRequest, name: str | None = None) -> Player:
    """Return the request's player, logging in a new guest called `name` if it has none."""
    player = player_of(request)
    if player is None:
        NEW_GUESTS.spend(Requester.of(request))
        with transaction.atomic():  # One wait for the disk, in place of three.
            player = Player.objects.create_guest(name)
            log_in_guest(request, player)
    refuse_if_banned(player)
    return player


def log_in_guest(request: HttpRequest, guest: Player) -> None:
    # Logging in rotates the CSRF token, which would spoil the forms of every open page.
    # A guest has no password to protect, so the token that came with the request stays.
    csrf_secret = request.META.get("CSRF_COOKIE")
    auth.login(request, guest)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret


def log_out(request: HttpRequest) -> None:
    """End the session, and with it the sockets that it opened."""
    player = player_of(request)
    auth.logout(request)
    if player:
        save_player(player, [])


def identify(session_key: str) -> Identity:
    """Look up a session cookie. Refuses with `player.unknown` or `player.banned`."""
    request = HttpRequest()
    request.session = _KeptSession(session_key)
    player = auth.get_user(request)
    if not isinstance(player, Player):
        raise no_player()
    refuse_if_banned(player)
    return Identity(player.pk, session_key, player.password)
