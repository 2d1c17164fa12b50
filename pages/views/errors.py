"""The answers to requests that fail before or outside a view."""

import sys

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views import defaults

from core.db.outages import ServerError, Unavailable, is_outage, note_outage
from core.middleware import is_api, refusal_response
from core.refusals import Code, Refusal


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are turned off. Reload it and try again.")
    return refusal_response(request, Refusal(Code.REQUEST_FORBIDDEN, message))


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer a database outage with a 503, and a bug with a 500. Django then logs the bug."""
    error = sys.exception()
    if is_outage(error):
        note_outage(error)
        return refusal_response(request, Unavailable())
    if is_api(request):
        return refusal_response(request, ServerError())
    return defaults.server_error(request)
