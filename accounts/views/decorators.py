"""Keeping a page that was left open from acting on the next player."""

from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from core.http import View


def for_the_player_shown(view: View) -> View:
    """Do nothing with a form whose `player` is no longer the one in this browser."""

    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponse:
        if request.user.pk and request.POST.get("player", request.user.pk) != request.user.pk:
            messages.warning(request, _("That page was for another player, so nothing was done."))
            return redirect("account")
        return view(request)

    return checked
