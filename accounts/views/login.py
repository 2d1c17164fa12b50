"""Logging in and out, without losing the guest who was playing in this browser."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.timezone import now
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.bans import ban_of
from accounts.forms import LoginForm
from accounts.models import Player
from accounts.player_data.merge import has_play
from accounts.repeats import safe_to_repeat
from accounts.sessions import SessionStore, log_in_guest, log_out, player_of
from accounts.views.decorators import for_the_player_shown

#: Where the session keeps the guest whom a login displaced, until their play is claimed or left.
DISPLACED_GUEST = "displaced_guest"
#: Where it keeps the key of that guest's own session, until the browser is known to have left it.
GUEST_SESSION = "guest_session"


@method_decorator(safe_to_repeat, name="dispatch")
class LoginView(auth_views.LoginView):
    form_class = LoginForm
    template_name = "accounts/login.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        """The admin sends a banned moderator here."""
        player = player_of(self.request)
        return super().get_context_data(ban=player and ban_of(player), **context)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        log_in(self.request, form.get_user())
        return go_on_to(self.request, self.get_success_url())


def log_in(request: HttpRequest, account: Player) -> None:
    """Log in under a new session key, and remember any guest whose play could come along."""
    previous, guest = player_of(request), displaced_guest(request)
    guest_session = request.session.get(GUEST_SESSION)
    if previous and previous.is_guest and has_play(previous):
        # The guest's session stays theirs for now. If this answer is lost, it is all they have.
        guest, guest_session = previous, request.session.session_key
        request.session = SessionStore()
    auth.login(request, account)
    if guest:
        request.session.update({DISPLACED_GUEST: guest.pk, GUEST_SESSION: guest_session})


def go_on_to(request: HttpRequest, page: str) -> HttpResponse:
    """Redirect to a page, by way of the question about a guest's play if there is one."""
    if displaced_guest(request):
        return redirect(f"{reverse('merge')}?{urlencode({'next': page})}")
    return redirect(page)


def displaced_guest(request: HttpRequest) -> Player | None:
    guests = Player.objects.filter(username=None, is_active=True)
    guest = guests.filter(pk=request.session.get(DISPLACED_GUEST, "")).first()
    return guest if guest and not guest.is_banned(now()) else None


def end_guest_session(request: HttpRequest) -> None:
    """A request with the account's cookie shows that the browser no longer needs the guest's."""
    if key := request.session.pop(GUEST_SESSION, None):
        SessionStore(key).delete()


@safe_to_repeat
@never_cache
@for_the_player_shown
def logout(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and player_of(request):
        return render(request, "accounts/logout.html", {"guest": displaced_guest(request)})
    leave_browser(request)
    return redirect("home")


def leave_browser(request: HttpRequest) -> None:
    """Log out. A guest whose play was neither claimed nor left gets the browser back."""
    guest = displaced_guest(request)
    end_guest_session(request)
    log_out(request)
    if guest:
        log_in_guest(request, guest)
        text = _("You are logged out. The guest %(name)s is back on this device, games and all.")
        messages.info(request, text % {"name": guest.name})


def next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return (
        wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else "/"
    )
