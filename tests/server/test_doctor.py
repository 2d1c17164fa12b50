"""The doctor's checks of this machine, and the front page that shows them."""

from datetime import UTC, datetime, timedelta
from threading import Event

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Player
from core.disk import Place
from games.installation import get_installation
from moderation.staff import set_moderator
from server.backups.folder import backups_folder, restoring_advice
from server.backups.records import note_backup
from server.doctor import checks, clocks, storage
from server.doctor.address import PAGE
from server.doctor.findings import Verdict, sentence
from server.doctor.services import check_database

pytestmark = pytest.mark.usefixtures("db", "data_dir")


@pytest.mark.parametrize(
    ("free", "verdict"), [(49e6, Verdict.FAIL), (199e6, Verdict.NOTE), (201e6, Verdict.OK)]
)
def test_a_disk_that_is_nearly_full_is_noted_before_it_fails(monkeypatch, free, verdict):
    monkeypatch.setattr(storage, "free_bytes", lambda folder: free)
    assert storage.check_disk().verdict is verdict


@pytest.mark.parametrize("place", [Place.NETWORK, Place.SYNCED])
@pytest.mark.parametrize(("vendor", "verdict"), [("sqlite", "FAIL"), ("postgresql", "ok")])
def test_a_shared_folder_is_no_place_for_sqlite(monkeypatch, place, vendor, verdict):
    monkeypatch.setattr(storage, "place_of", lambda folder: place)
    monkeypatch.setattr(storage, "connection", type("Database", (), {"vendor": vendor}))
    assert storage.check_folder().verdict == verdict


def test_a_folder_that_will_not_last_is_noted(monkeypatch):
    monkeypatch.setattr(storage, "place_of", lambda folder: Place.PASSING)
    assert storage.check_folder().line.startswith("note  Data folder: ")


def test_another_secret_key_fails_and_another_time_zone_is_noted(settings):
    get_installation()
    assert check_database(in_depth=True).verdict is Verdict.OK
    settings.TIME_ZONE = "Asia/Tokyo"
    assert "set DICEHOP_TIME_ZONE" in check_database(in_depth=True).text
    settings.SECRET_KEY = "another"
    assert check_database(in_depth=True).verdict is Verdict.FAIL


def test_a_clock_that_has_gone_back_fails():
    with time_machine.travel(datetime(2020, 1, 1, tzinfo=UTC)):
        assert "before this version was made. Turn on" in clocks.check_clock().text
    with time_machine.travel(clocks._last_stored() - timedelta(minutes=1)):
        assert "the database was last used later" in clocks.check_clock().text


def test_a_backup_by_hand_counts_wherever_it_went_until_it_is_a_week_old(settings, tmp_path):
    settings.DAILY_BACKUPS = False
    assert "None has been made yet" in storage.check_backups().text
    note_backup(tmp_path / "on a stick")
    assert storage.check_backups().verdict is Verdict.OK
    with time_machine.travel(timezone.now() + timedelta(days=8)):
        finding = storage.check_backups()
    assert finding.verdict is Verdict.NOTE
    assert f"1 week ago: {tmp_path / 'on a stick'}" in finding.text


def test_a_backup_that_has_been_moved_is_said_to_be_gone(tmp_path):
    backup = tmp_path / "family.backup"
    backup.touch()
    note_backup(backup)
    assert "not there" not in storage.check_backups().text
    backup.unlink()
    assert "It is not there now" in storage.check_backups().text


def test_the_advice_to_restore_names_the_newest_daily_backup():
    backups_folder().mkdir()
    for name in ("daily-2027-01-09", "daily-2027-01-10", "before-restore-2027-01-11"):
        (backups_folder() / f"{name}.backup").touch()
    newest = backups_folder() / "daily-2027-01-10.backup"
    assert f'run `dicehop restore --overwrite "{newest}"`' in restoring_advice()


@pytest.mark.parametrize(("error", "said"), [("a b", "A b."), ("a b.", "A b."), ("a b?", "A b?")])
def test_an_error_becomes_a_sentence_with_one_stop(error, said):
    assert sentence(error) == said


def test_the_front_page_shows_an_administrator_what_the_command_does(client, monkeypatch):
    monkeypatch.setattr(storage, "free_bytes", lambda folder: 1e6)
    client.force_login(Player.objects.create_superuser("head", "three blind mice"))
    page = client.get("/admin/")
    shown = [(finding.topic, finding.verdict) for finding in page.context["findings"]]
    printed = [(finding.topic, finding.verdict) for finding in checks.examine()]
    others = [each for each in printed if each[0] != "Server"]
    assert sorted(shown) == sorted([*others, ("Server", Verdict.OK)])
    assert shown[0] == ("Free disk", Verdict.FAIL)
    assert "Only 1.0 MB is left" in page.text
    assert "to put right" in page.text


def test_a_moderator_is_not_shown_the_servers_insides(client):
    helper = Player.objects.create(name="Helper", username="helper")
    set_moderator(helper, appointed=True)
    client.force_login(helper)
    page = client.get("/admin/").text
    assert "Open reports" in page
    assert "Data folder" not in page


def test_a_slow_address_holds_up_no_page_and_is_visited_once_for_the_next(monkeypatch):
    answered, visits = Event(), []

    def visit():
        visits.append(answered.wait(30))
        return [PAGE.fail("No answer.")]

    monkeypatch.setattr(checks, "check_address", visit)
    examiner = checks.PageExaminer()
    with monkeypatch.context() as patch:
        patch.setattr(checks, "PAGE_WAIT_SECONDS", 0)
        assert "slow to answer" in examiner.examine()[-1].text
        assert "slow to answer" in examiner.examine()[-1].text
    answered.set()
    assert (examiner.examine()[-1].text, visits) == ("No answer.", [True])
    examiner.examine()
    assert visits == [True, True]
