"""Signing up, logging in and logging out."""

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.timezone import now
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.actions import sign_up
from accounts.forms import LoginForm, SignUpForm
from accounts.models import Player
from accounts.player_data.merge import count_play, has_play, merge_guest
from accounts.sessions import ensure_player, log_out, player_of, the_player
from core.refusals import Code, Refusal
from core.throttles import SIGN_UPS, Requester

#: Where the session keeps the guest whom a login displaced, until their play is claimed or left.
DISPLACED_GUEST = "displaced_guest"


@never_cache
@sensitive_post_parameters("password")
def signup(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if player and not player.is_guest:
        return redirect("account")
    if not settings.SIGNUP:
        message = _("This server is not taking sign-ups. You can still play as a guest.")
        raise Refusal(Code.SIGNUP_CLOSED, message)

    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            become_account(request, form)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("You have an account! Log in to it on any device."))
            return redirect(next_page(request))
    return render(request, "accounts/signup.html", {"form": form})


def become_account(request: HttpRequest, form: SignUpForm) -> Player:
    SIGN_UPS.spend(Requester.of(request))
    player = ensure_player(request)
    sign_up(player, **form.cleaned_data)
    auth.update_session_auth_hash(request, player)
    return player


class LoginView(auth_views.LoginView):
    form_class = LoginForm
    template_name = "accounts/login.html"

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        previous = player_of(self.request)  # Logging in empties the session.
        response = super().form_valid(form)
        if previous and previous.is_guest and has_play(previous) and not previous.is_banned(now()):
            self.request.session[DISPLACED_GUEST] = previous.pk
            return redirect(f"{reverse('merge')}?{urlencode({'next': self.get_success_url()})}")
        return response


@never_cache
@login_required
def merge(request: HttpRequest) -> HttpResponse:
    """Ask whose the guest's play was: on a shared computer it may be someone else's."""
    guest = displaced_guest(request)
    if guest and request.method != "POST":
        return render(request, "accounts/merge.html", {"guest": guest, **count_play(guest)})
    if guest and "bring" in request.POST:
        merge_guest(guest, the_player(request))
        messages.success(request, _("Everything you played as a guest is now in your account."))
    request.session.pop(DISPLACED_GUEST, None)
    return redirect(next_page(request))


def displaced_guest(request: HttpRequest) -> Player | None:
    guests = Player.objects.filter(username=None, is_active=True)
    return guests.filter(pk=request.session.get(DISPLACED_GUEST, "")).first()


@never_cache
def logout(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and player_of(request):
        return render(request, "accounts/logout.html")
    log_out(request)
    return redirect("home")


def next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return (
        wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else "/"
    )
