import pytest
from asgiref.testing import ApplicationCommunicator
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.http import StreamingHttpResponse
from django.urls import path

from accounts.models import Player
from server.page_handler import PageHandler
from tests.support.sockets import PATIENCE_SECONDS

used = []


def download_that_breaks(request):
    def rows():
        yield b"name\n"
        Player.objects.exists()
        used.append(connections[DEFAULT_DB_ALIAS])
        raise ZeroDivisionError

    return StreamingHttpResponse(rows())


urlpatterns = [path("", download_that_breaks)]


@pytest.mark.skipif(connection.vendor == "sqlite", reason="a thread keeps its connection to SQLite")
@pytest.mark.urls(__name__)
async def test_a_page_that_fails_as_it_is_sent_gives_its_connection_back(transactional_db):
    scope = {"type": "http", "method": "GET", "path": "/", "headers": [(b"host", b"testserver")]}
    visit = ApplicationCommunicator(PageHandler(), scope)
    await visit.send_input({"type": "http.request"})

    with pytest.raises(ZeroDivisionError):
        await visit.wait(PATIENCE_SECONDS)

    assert used.pop().connection is None
