"""The answers to requests that fail before or outside a view."""

import sys

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views import defaults

from accounts.devices.repeats import answer_again
from core.db.outages import ServerError, Unavailable, is_outage, note_outage
from core.middleware import is_api, refusal_response
from core.refusals import Code, Refusal


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """A login changes the CSRF cookie, so a second press on its button can arrive here."""
    if response := answer_again(request):
        return response
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        message = _("That page was out of date, so nothing was done. Open it again.")
    else:
        message = _("Dicehop needs cookies. Allow them for this site, then open the page again.")
    refusal = Refusal(Code.REQUEST_FORBIDDEN, message)
    page = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(page, request.get_host())
    if is_api(request) or not is_ours:
        return refusal_response(request, refusal)
    # Reloading would only send the same form again.
    context = {"message": message, "page_to_reopen": page}
    return render(request, "core/refused.html", context, status=refusal.code.http_status)


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer a database outage with a 503, and a bug with a 500. Django then logs the bug."""
    error = sys.exception()
    if is_outage(error):
        note_outage(error)
        return refusal_response(request, Unavailable())
    if is_api(request):
        return refusal_response(request, ServerError())
    return defaults.server_error(request)
