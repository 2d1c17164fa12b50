import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

from accounts.outages import OUTAGES, Unavailable, note_outage
from accounts.refusal import Refusal
from accounts.views import refusal_page, refusal_response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are turned off. Reload it and try again.")
    refusal = Refusal("request.forbidden", message)
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    return refusal_page(request, refusal)


def server_error(request: HttpRequest) -> HttpResponse:
    """Tell a database that has failed, which passes, from a fault in the code."""
    error = sys.exception()
    if not isinstance(error, OUTAGES):
        return defaults.server_error(request)
    note_outage(error)
    refusal = Unavailable()
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    # Without the request, whose player the page would look up in the database.
    page = render_to_string("core/refused.html", {"message": refusal.message})
    return HttpResponse(page, status=refusal.http_status, headers={"Refresh": "5"})
