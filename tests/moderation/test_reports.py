"""Reports, and the front page that lists them."""

import pytest

from accounts.models import Player
from games.actions.starts import start_daily
from moderation.models import Report
from tests.moderation.staff import Browser, admin_path, log_of, win_at
from tests.support.races import Party


def report(reporter, player, about="name", **fields):
    return Browser(reporter).send("/api/reports", player=player.pk, about=about, **fields)


def statuses():
    return list(Report.objects.values_list("status", flat=True))


def test_one_click_replaces_a_reported_name_and_closes_every_report_of_it(mo, sam, kim):
    for reporter in (kim, kim, None):
        assert report(reporter, sam).status_code == 200
    assert statuses() == ["open", "open"]
    assert "Replace the name" in mo.get("/admin/").text

    assert mo.act("uphold", Report.objects.first(), reason="", back="/admin/").url == "/admin/"

    sam.refresh_from_db()
    assert (sam.name != "Sam", sam.name_locked) == (True, True)
    assert statuses() == ["resolved", "resolved"]
    assert log_of(sam)[0][0] == "Mo"


@pytest.mark.parametrize("place", ["room", "day's board", "long board"])
def test_one_click_voids_a_reported_result(mo, sam, kim, clock, place):
    game = win_at(clock, start_daily(sam.pk, "bunny-1", None).pk)
    fields = {
        "room": {"game": game.pk},
        "day's board": {"mode": "bunny-1", "day": "2027-06-01"},
        "long board": {"mode": "bunny-1"},
    }
    report(kim, sam, "result", **fields[place])
    assert "Void the result" in mo.get("/admin/").text

    mo.act("uphold", Report.objects.get())

    assert (sam.games.get().void, statuses()) == (True, ["resolved"])


@pytest.mark.parametrize(
    ("action", "status"), [("dismiss", "dismissed"), ("resolve", "resolved"), ("ban", "resolved")]
)
def test_a_closed_report_leaves_the_front_page(mo, sam, kim, action, status):
    report(kim, sam)
    mo.act(action, Report.objects.get())

    assert statuses() == [status]
    assert list(Player.objects.banned()) == [sam] * (action == "ban")
    assert "Replace the name" not in mo.get("/admin/").text


def test_nobody_reports_themselves_or_pins_anothers_game_on_a_player(sam, kim):
    game = start_daily(kim.pk, "bunny-1", None)
    assert report(sam, sam).json()["error"] == "report.invalid"
    assert report(kim, sam, "result", game=game.pk).json()["error"] == "game.not_found"
    assert statuses() == []


def test_a_button_never_leads_off_the_site(mo, sam, kim):
    report(kim, sam)
    assert mo.act("dismiss", Report.objects.get(), back="//evil.test").url.startswith("/admin/")


def test_a_live_room_is_on_the_front_page_and_shows_who_is_in_it(mo, clock):
    party = Party(clock, "Ann", "<b>Bob</b>", "Cy")
    party.drop("Cy")

    assert admin_path(party.room) in mo.get("/admin/").text
    page = mo.get(admin_path(party.room)).text
    assert page.count("here now") == 2
    assert "&lt;b&gt;Bob" in page
    assert "<b>Bob" not in page
