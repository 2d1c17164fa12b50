"""Reading requests."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal

T = TypeVar("T")
V = TypeVar("V", bound=Callable[..., object])
API_PREFIX = "/api/"
UNREADABLE_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)

View = Callable[[HttpRequest], HttpResponse]


def read_json(request: HttpRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except UNREADABLE_JSON as error:
        message = _("That is not the JSON object expected: %(detail)s") % {"detail": error}
        raise Refusal(Code.REQUEST_MALFORMED, message) from None


def slow_form(view: V) -> V:
    """Mark a view whose POST hashes a password or sends mail. These have threads of their own."""
    view.__dict__["is_slow_form"] = True
    return view


def is_slow_form(path: str) -> bool:
    try:
        return hasattr(resolve(path).func, "is_slow_form")
    except Resolver404:
        return False
