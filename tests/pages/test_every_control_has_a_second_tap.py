"""The table of second taps leaves nothing out.

This is not beside the table, because the database cannot be used while Playwright's loop runs.
"""

import re
from collections import Counter

from django.contrib import admin
from django.urls import get_resolver

from accounts.models import Player
from tests.browser.second_taps.table import UNTAPPED
from tests.browser.second_taps.test_second_taps import ROWS
from tests.moderation.scene import gather
from tests.moderation.staff import Browser
from tests.moderation.test_who_may_visit import path_of, routes, undone
from tests.support.processes.servers import ROOT

#: It only redirects, whatever the method.
ONLY_READ = {"admin/password_change/"}
#: No button sends these.
UNPRESSED = {"api/card", "api/rooms/<str:code>/door", "api/rooms/<str:code>/homework"}
#: Nothing in them is a button that sends anything.
NEVER_SENT = {"games/parts/help_dialog.html", "games/parts/modes_dialog.html"}
#: A list sends it, and no button.
CHOSEN = {"room.choose"}


def test_every_route_that_takes_a_post_has_a_row(db, clock, repeatable_deals):
    party, takers = gather(clock, racing=True), set()
    host = Player.objects.get(pk=party.ids["host"])
    for route in routes(get_resolver().url_patterns):
        with undone():
            if Browser(host).post(path_of(route, party)).status_code != 405:
                takers.add(route)

    assert takers - {row.route for row in ROWS} == ONLY_READ | UNPRESSED


def test_every_form_has_a_row():
    forms = Counter()
    for folder, pattern in {"templates": r"<form\b", "static/js": r'\bh\(\s*"form"'}.items():
        for file in (ROOT / folder).rglob("*.*"):
            name = file.relative_to(ROOT / folder).as_posix()
            forms[name] = len(re.findall(pattern, file.read_text()))

    assert set(forms - Counter(row.form for row in ROWS)) == NEVER_SENT


def test_every_op_that_a_tap_sends_has_a_row():
    protocol = (ROOT / "static/js/realtime/protocol.js").read_text()
    ops = set(re.findall(r'^ \*   "?([a-z_.]+)"?: \[', protocol, re.MULTILINE))

    assert ops - {row.op for row in ROWS} == UNTAPPED | CHOSEN


def test_every_admin_action_has_a_row(db, rf):
    request = rf.get("/")
    request.user = Player.objects.create_superuser("head", None)

    assert {row.action for row in ROWS if row.action} == {
        f"{model._meta.model_name} {action}"
        for model, model_admin in admin.site._registry.items()
        for action in model_admin.get_actions(request)
    }
