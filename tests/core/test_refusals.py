"""Error codes, and how a view's refusal is answered."""

import re

from django.urls import include, path

from core.refusals import Code, Refusal
from realtime.ops import HANDLERS
from tests.support.processes.servers import ROOT

PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
ONLY_ON_PAGES = {
    "link.not_found", "player.guest", "signup.closed",
    "username.taken",
}  # fmt: skip


def refuse(request):
    raise Refusal(Code.RATE_LIMITED, "Wait <a bit>.")


def urls():
    return [path("api/refuse", refuse), path("refuse", refuse), path("", include("config.urls"))]


def test_the_protocol_lists_every_code_with_its_http_status():
    listed = {
        code: int(status)
        for status, cell in re.findall(r"^\| ([45]\d\d) \| (.*) \|$", PROTOCOL, re.MULTILINE)
        for code in re.findall(r"`([a-z_.]+)`", cell)
    }

    assert listed == {code.value: code.http_status for code in Code if code not in ONLY_ON_PAGES}


def test_every_dotted_name_in_the_protocol_is_a_code_or_an_op():
    named = set(re.findall(r"`([a-z]+\.[a-z_]+)`", PROTOCOL))
    ops = {request.__struct_config__.tag for request in HANDLERS}

    assert named - ops - set(Code) == {"last.outcome"}


def test_a_refusal_is_json_under_api_and_a_page_elsewhere(client, db, settings):
    settings.ROOT_URLCONF = tuple(urls())

    answer, page = client.get("/api/refuse"), client.get("/refuse")

    assert answer.json() == {"error": "rate.limited", "message": "Wait <a bit>."}
    assert "Wait &lt;a bit&gt;." in page.text
    for response in (answer, page):
        assert response.status_code == 429
        assert "no-store" in response["Cache-Control"]
