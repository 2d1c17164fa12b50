"""Reading requests."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal

T = TypeVar("T")
UNREADABLE_JSON = (msgspec.DecodeError, UnicodeError, RecursionError)

View = Callable[[HttpRequest], HttpResponse]


def read_json(request: HttpRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except UNREADABLE_JSON as error:
        message = _("That is not the JSON object expected: %(detail)s") % {"detail": error}
        raise Refusal(Code.REQUEST_MALFORMED, message) from None
