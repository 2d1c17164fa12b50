"""Which daily backups are made and kept. tests/processes shows a server making one."""

from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import pytest
import time_machine
from django.db import connection

from accounts.models import Player
from core.setup_error import SetupError
from server.backups import daily, keeper
from server.backups.daily import RESERVE_BYTES, back_up_today, is_due
from server.backups.file_format import unseal
from server.backups.folder import daily_backups
from server.doctor.storage import check_backups
from server.serve.warnings import start_up_warnings

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="they are for SQLite only")

TODAY = datetime(2027, 6, 20, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def folder(transactional_db, data_dir, settings):
    settings.DAILY_BACKUPS = True
    Player.objects.create_guest("Sam")
    (data_dir / "dicehop.sqlite3").write_bytes(bytes(1000))  # Only its size is read.
    (data_dir / "backups").mkdir()
    with time_machine.travel(TODAY):
        yield data_dir / "backups"


def leave(folder, days):
    for day in days:
        (folder / f"daily-2027-06-{day:02}.backup").write_bytes(bytes(400))


def days_kept():
    return [int(path.stem[-2:]) for path in daily_backups()]


def test_one_whole_backup_is_made_for_each_day_in_the_servers_time_zone(settings):
    settings.TIME_ZONE = "Pacific/Auckland"
    back_up_today()
    assert (days_kept(), is_due()) == ([21], False)
    assert unseal(daily_backups()[0]).secret_key == settings.SECRET_KEY
    with time_machine.travel(TODAY + timedelta(days=1)):
        assert is_due()


@pytest.mark.parametrize("is_on", [True, False])
def test_they_can_be_turned_off(settings, monkeypatch, is_on):
    settings.DAILY_BACKUPS = is_on
    monkeypatch.setattr(keeper, "Thread", thread := Mock())
    keeper.start_keeping_backups()
    assert thread.called == is_on


def test_an_installation_with_no_player_pushes_out_no_backup(folder):
    Player.objects.all().delete()
    leave(folder, range(1, 8))
    back_up_today()
    assert days_kept() == [*range(1, 8)]
    assert "no players, but its backups have" in check_backups().text
    assert check_backups().text in start_up_warnings()


def test_the_last_seven_are_kept_and_no_other_file_is_touched(folder):
    leave(folder, range(1, 10))
    others = [folder / "daily-2027-06-01 copy.backup", folder / "before-upgrade-1-schema9.sqlite3"]
    for other in others:
        other.touch()
    (folder / ".daily-2027-06-10.backup.partial").touch()
    back_up_today()
    assert days_kept() == [4, 5, 6, 7, 8, 9, 20]
    assert set(folder.iterdir()) == {*others, *daily_backups()}


def test_backups_dated_by_a_fast_clock_do_not_push_out_todays(folder):
    leave(folder, range(21, 28))
    back_up_today()
    assert days_kept() == [20, *range(22, 28)]


@pytest.mark.parametrize(
    ("spare", "kept"), [(1000, [1, 2, 3, 20]), (999, [2, 3, 20]), (200, [3, 20])]
)
def test_the_oldest_give_way_to_leave_the_reserve_free(folder, monkeypatch, spare, kept):
    leave(folder, [1, 2, 3])
    monkeypatch.setattr(daily, "free_bytes", lambda folder: RESERVE_BYTES + spare)
    back_up_today()
    assert days_kept() == kept


def test_with_no_room_nothing_is_written_or_deleted_and_the_doctor_says_so(folder, monkeypatch):
    leave(folder, [1, 2, 3])
    with monkeypatch.context() as patch:
        patch.setattr(daily, "free_bytes", lambda folder: RESERVE_BYTES + 199)
        with pytest.raises(SetupError, match="too full for a backup"):
            back_up_today()
    assert (days_kept(), len([*folder.iterdir()])) == ([1, 2, 3], 3)
    assert "FAIL" in check_backups().line
    assert "too full for a backup. Free" in check_backups().text

    back_up_today()
    assert "too full" not in check_backups().text
