from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.refusal import Refusal
from accounts.views import refusal_page, refusal_response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are turned off. Reload it and try again.")
    refusal = Refusal("request.forbidden", message)
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    return refusal_page(request, refusal)
