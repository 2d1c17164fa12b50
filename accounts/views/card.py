"""A player's own card, as a page and as JSON."""

import msgspec
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.actions import refuse_if_pupil
from accounts.credentials.cards import card_of, get_or_issue_own_card
from accounts.devices.cookies import device_key
from accounts.devices.repeats import safe_to_repeat
from accounts.devices.sessions import no_player, player_of, the_player
from accounts.views.decorators import for_the_player_shown
from core.http import read_json
from core.public_address import origin_of


class CardRequest(msgspec.Struct):
    renew: bool = False


@safe_to_repeat
@never_cache
@login_required
@for_the_player_shown
def own_card(request: HttpRequest) -> HttpResponse:
    player = the_player(request)
    refuse_if_pupil(player)
    if request.method != "POST":
        return render(request, "accounts/own_card.html", {"card": card_of(player)})
    get_or_issue_own_card(player, device_key(request), renew="renew" in request.POST)
    if "renew" in request.POST:
        messages.success(request, _("This is your new card. The old one no longer works."))
    return redirect("own-card")


@require_POST
@never_cache
def own_card_as_json(request: HttpRequest) -> JsonResponse:
    asked, player = read_json(request, CardRequest), player_of(request)
    if player is None:
        raise no_player()
    card = get_or_issue_own_card(player, device_key(request), renew=asked.renew)
    url = origin_of(request) + card.get_absolute_url()
    return JsonResponse({"code": card.spaced_code, "url": url})
