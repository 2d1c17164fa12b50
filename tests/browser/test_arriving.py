"""What a first visit asks for, and in how many round trips."""

import httpx
import pytest

from bench.waiting.arrivals import record_visit
from tests.support.processes.servers import HTTP


@pytest.mark.parametrize("page", ["", "/screen"])
def test_a_room_needs_its_page_then_its_files_then_a_player_and_nothing_after(
    browser, server, page
):
    with httpx.Client(base_url=server.url, **HTTP) as host:
        token = host.get("/").cookies["csrftoken"]
        room = host.post("/rooms", headers={"X-CSRFToken": token}).headers["Location"]

    visit = record_visit(browser, server.url + room + page)

    first, _files, last = ([each["path"] for each in wave] for wave in visit.before_joining)
    assert (first, last[0]) == ([room + page], "/api/session")
    later = [each["path"] for wave in visit.after_joining for each in wave]
    assert not [path for path in later if path.endswith((".js", ".css"))]
