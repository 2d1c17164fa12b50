"""Logging in and out, without losing the guest who was playing in this browser."""

from typing import Any

from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.views.decorators.cache import never_cache

from accounts.bans import ban_of
from accounts.displaced import guest_to_ask_about, leave_browser, log_in
from accounts.forms import LoginForm
from accounts.player_data.delete import abandon_guest, warnings_before_deleting
from accounts.repeats import safe_to_repeat
from accounts.sessions import player_of
from accounts.views.decorators import for_the_player_shown
from core.http import slow_form


@method_decorator([slow_form, safe_to_repeat], name="dispatch")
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


def go_on_to(request: HttpRequest, page: str) -> HttpResponse:
    """Redirect to a page, by way of the question about a guest's play if there is one."""
    if guest_to_ask_about(request):
        return redirect(f"{reverse('merge')}?{urlencode({'next': page})}")
    return redirect(page)


@safe_to_repeat
@never_cache
@for_the_player_shown
def logout(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if player and request.method != "POST":
        warnings = warnings_before_deleting(player) if player.is_guest else []
        context = {"guest": guest_to_ask_about(request), "warnings": warnings}
        return render(request, "accounts/logout.html", context)
    if player and player.is_guest and "player" in request.POST:  # Then they saw the warnings.
        abandon_guest(player)
    leave_browser(request)
    return redirect("home")


def next_page(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return (
        wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else "/"
    )
