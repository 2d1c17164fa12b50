from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.refusal import Refusal
from accounts.views import refusal_response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are turned off. Reload it and try again.")
    if request.path.startswith("/api/"):
        return refusal_response(Refusal("request.forbidden", message))
    return render(request, "refused.html", {"message": message}, status=403)
