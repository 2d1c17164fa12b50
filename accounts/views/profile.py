"""A player's settings, and downloading or deleting their data."""

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_safe

from accounts.actions import update_profile
from accounts.forms import DeleteForm, ProfileForm
from accounts.player_data.delete import delete_player
from accounts.player_data.export import export_player
from accounts.sessions import log_out, the_player
from accounts.views.login import displaced_guest
from core.refusals import Code, Refusal


@never_cache
@login_required
def profile(request: HttpRequest) -> HttpResponse:
    player = the_player(request)
    form = ProfileForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            update_profile(player, **{name: form.cleaned_data[name] for name in form.changed_data})
        except Refusal as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Saved."))
            return redirect("account")
    context = {"form": form, "guest": displaced_guest(request)}
    return render(request, "accounts/profile.html", context)


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        msgspec.json.format(msgspec.json.encode(export_player(the_player(request)))),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="dicehop-data.json"'},
    )


@never_cache
@login_required
@sensitive_post_parameters("password")
def delete(request: HttpRequest) -> HttpResponse:
    player = the_player(request)
    if player.is_staff:
        message = _("You help to run this server. An administrator must end that first.")
        raise Refusal(Code.PLAYER_STAFF, message)
    form = DeleteForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_player(player)
    log_out(request)
    messages.success(request, _("You have been deleted. Thanks for playing!"))
    return redirect("home")
