"""The guest whom a login displaced, kept until their play is claimed or left."""

from django.contrib import auth, messages
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.timezone import now
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.player_data.merge import has_play
from accounts.sessions import SessionStore, log_in_guest, log_out, player_of

#: Where the account's session keeps that guest.
DISPLACED_GUEST = "displaced_guest"
#: Where it keeps the key of that guest's own session, until the browser is known to have left it.
GUEST_SESSION = "guest_session"


def log_in(request: HttpRequest, account: Player) -> None:
    """Log in under a new session key, and remember any guest whose play could come along."""
    previous, guest = player_of(request), _displaced_guest(request)
    guest_session = request.session.get(GUEST_SESSION)
    if previous and previous.is_guest and has_play(previous):
        # The guest's session stays theirs for now. If this answer is lost, it is all they have.
        guest, guest_session = previous, request.session.session_key
        request.session = SessionStore()
    auth.login(request, account)
    if guest:
        request.session.update({DISPLACED_GUEST: guest.pk, GUEST_SESSION: guest_session})


def guest_to_ask_about(request: HttpRequest) -> Player | None:
    """A banned guest's play cannot be brought along until the ban is over."""
    guest = _displaced_guest(request)
    return guest if guest and not guest.is_banned(now()) else None


def end_guest_session(request: HttpRequest) -> None:
    """A request with the account's cookie shows that the browser no longer needs the guest's."""
    if key := request.session.pop(GUEST_SESSION, None):
        SessionStore(key).delete()


def leave_browser(request: HttpRequest) -> None:
    """Log out. A guest whose play was neither claimed nor left gets the browser back."""
    guest = _displaced_guest(request)
    end_guest_session(request)
    log_out(request)
    if guest:
        _bring_back(request, guest)


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    """The guest also comes back if a new password or a deletion ends the account's session."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> Player | AnonymousUser:
    guest_id = request.session.get(DISPLACED_GUEST)  # Django empties a session that has ended.
    user = auth.get_user(request)
    if not user.is_authenticated and (guest := _guest(guest_id)):
        _bring_back(request, guest)
        return guest
    return user


def _displaced_guest(request: HttpRequest) -> Player | None:
    return _guest(request.session.get(DISPLACED_GUEST))


def _guest(guest_id: str | None) -> Player | None:
    if guest_id is None:
        return None
    return Player.objects.filter(pk=guest_id, username=None, is_active=True).first()


def _bring_back(request: HttpRequest, guest: Player) -> None:
    log_in_guest(request, guest)
    text = _("You are logged out. The guest %(name)s is back on this device, games and all.")
    messages.info(request, text % {"name": guest.name})
