"""Giving a form that arrives twice the same answer twice, while doing its work once.

A browser drops the first answer when a button is pressed again, and with it any new cookies. So
the second request may name a session that the first one ended.

A repeat has the same address, fields and cookies as the first. One field is always a random value
that only the page held, so someone who planted or copied the cookies cannot ask for the answer.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from time import sleep
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH, get_token
from django.utils.crypto import salted_hmac
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

from accounts.devices.notes import Note
from accounts.devices.sessions import SessionStore

ANSWERS_LAST = timedelta(minutes=5)
#: After this, the first request is taken to have died with its process.
LONGEST_WAIT_SECONDS = 10
_PAUSE_SECONDS = 0.05


def safe_to_repeat(view: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap the view of a form, outside any check of who is asking.

    Only a redirect is kept. Any other answer has changed nothing, and is worked out again.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        note = _note_for(request)
        if note is None:
            return view(request, *args, **kwargs)
        if not _take_turn(note):
            return answer_again(request) or view(request, *args, **kwargs)
        response = None
        try:
            response = view(request, *args, **kwargs)
        finally:
            if isinstance(response, HttpResponseRedirect):
                note.write(_facts_of(request, response))
            else:
                note.discard()
        return response

    return guarded


def answer_again(request: HttpRequest) -> HttpResponseRedirect | None:
    """If this browser has sent this very form before, give it the answer that it got then."""
    note = _note_for(request)
    facts = note and note.read()
    if not facts or _cookies_sent(request) not in facts["cookies"]:
        return None
    request.session = SessionStore(facts["session"])
    request.session.keys()  # Loading forgets the key of a session that has ended since.
    request.session.modified = True  # Has its cookie sent.
    request.META["CSRF_COOKIE"] = facts["csrf"]
    get_token(request)  # Has that cookie sent.
    list(messages.get_messages(request))  # Any that it still holds are among the kept ones.
    for level, html in facts["messages"]:
        messages.add_message(request, level, SafeString(html))
    return HttpResponseRedirect(facts["location"])


def _note_for(request: HttpRequest) -> Note | None:
    """Django masks each page's CSRF token afresh. A form that a script built has `page_id`."""
    token = request.POST.get("csrfmiddlewaretoken", "")
    if len(token) == CSRF_TOKEN_LENGTH or request.POST.get("page_id"):
        return Note("form", request.get_full_path(), sorted(request.POST.lists()))
    return None


def _take_turn(note: Note) -> bool:
    """Say whether this request is the one to do the work, once any other at it has finished."""
    if note.begin(ANSWERS_LAST):
        return True
    for _ in range(round(LONGEST_WAIT_SECONDS / _PAUSE_SECONDS)):
        facts = note.read()
        if facts:
            break
        if facts is None and note.begin(ANSWERS_LAST):
            return True
        sleep(_PAUSE_SECONDS)
    return False


def _facts_of(request: HttpRequest, response: HttpResponseRedirect) -> dict[str, Any]:
    if request.session.modified and not request.session.is_empty():
        request.session.save()  # A repeat may load it before the middleware has saved it.
    session, csrf = request.session.session_key, request.META["CSRF_COOKIE"]
    return {
        "location": response.url,
        "session": session,
        "csrf": csrf,
        "messages": _peek_at_messages(request),
        # The browser may have had this answer, and be waiting for the page that it leads to.
        "cookies": [_cookies_sent(request), _fingerprint(session, csrf)],
    }


def _peek_at_messages(request: HttpRequest) -> list[tuple[int, str]]:
    """Return each message's level and HTML: some of the admin's hold links."""
    storage: Any = messages.get_messages(request)
    waiting = [(each.level, str(conditional_escape(each.message))) for each in storage]
    storage.used = False
    return waiting


def _cookies_sent(request: HttpRequest) -> str:
    cookies = request.COOKIES
    return _fingerprint(
        cookies.get(settings.SESSION_COOKIE_NAME), cookies.get(settings.CSRF_COOKIE_NAME)
    )


def _fingerprint(session: str | None, csrf: str | None) -> str:
    return salted_hmac("dicehop.cookies", repr((session, csrf)), algorithm="sha256").hexdigest()
