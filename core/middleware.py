"""Answers a `Refusal` that any view raises: with JSON under /api/, and with a page elsewhere."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from core.http import API_PREFIX
from core.refusals import Code, Refusal


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else None


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith(API_PREFIX)


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response: HttpResponse
    if is_api(request):
        response = JsonResponse({"error": refusal.code, "message": refusal.message})
    elif refusal.code is Code.SERVER_UNAVAILABLE:
        # Rendered without the request, whose player the page would look up in the database.
        page = render_to_string("core/refused.html", {"message": refusal.message})
        response = HttpResponse(page, headers={"Refresh": "5"})
    else:
        response = render(request, "core/refused.html", {"message": refusal.message})
    response.status_code = refusal.code.http_status
    add_never_cache_headers(response)
    return response
