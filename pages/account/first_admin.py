"""The one-time link that `serve` prints while there is no administrator."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import SignUpForm
from accounts.sessions import player_of
from moderation.staff import is_first_admin_token, link_used, make_first_admin
from pages.account.entering import become_account


@never_cache
@sensitive_post_parameters("password")
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    """Make an administrator of whoever opens it, play and all. A guest signs up on the way."""
    player = player_of(request)
    account = player if player and not player.is_guest else None
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if not is_first_admin_token(token):
        raise link_used()
    if request.method == "POST" and (account or form.is_valid()):
        make_first_admin(account or become_account(request, form), token)
        return redirect("admin:index")
    return render(request, "moderation/first_admin.html", {"form": None if account else form})
