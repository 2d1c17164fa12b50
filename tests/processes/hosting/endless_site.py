"""Settings and routes for a server whose downloads never end, or fail."""

from itertools import count

from django.http import HttpResponse
from django.urls import path

from config.settings import *  # noqa: F403
from core.downloads import PIECE_BYTES, as_download

ROOT_URLCONF = __name__
_made = [0]


def _pieces(fails_at):
    for number in count():
        _made[0] += 1
        yield bytes(PIECE_BYTES // (fails_at != number))


urlpatterns = [
    path("<int:fails_at>", lambda request, fails_at: as_download("a", "a/b", _pieces(fails_at))),
    path("made", lambda request: HttpResponse(str(_made[0]))),
    path("setup/<token>", HttpResponse, name="first-admin"),
]
