"""Whatever a host gets wrong, `dicehop backup` says so in one line and spoils nothing."""

import shutil
import stat

import pytest

from tests.processes.backups.installations import NEXT_RELEASE, NO_ROOM, query_file, refusal
from tests.support.processes.servers import DICEHOP


def test_a_backup_is_one_private_sqlite_file_with_the_key_in_it(played, backup):
    key = (played.data_dir / "secret_key").read_text()

    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert query_file(backup, "SELECT secret_key FROM dicehop_backup") == [(key,)]
    assert query_file(backup, "PRAGMA journal_mode") == [("delete",)]
    assert list(backup.parent.glob("*backup*")) == [backup]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("data", "is a folder"),
        ("missing/backup", "there is no folder"),
        ("data/dicehop.sqlite3", "the installation's own files"),
    ],
)
def test_a_place_that_cannot_take_a_backup_is_refused_even_when_overwriting(played, file, cause):
    assert cause in refusal(played, "backup", "--overwrite", file)


def test_an_older_file_is_replaced_only_when_asked_and_a_killed_attempt_is_cleared_away(
    played, tmp_path
):
    path = tmp_path / "nightly"
    path.write_text("older")
    (tmp_path / ".nightly.partial").write_text("half")

    assert "already exists" in refusal(played, "backup", path)
    assert path.read_text() == "older"

    played.manage("backup", "--overwrite", path)

    assert query_file(path, "SELECT count(*) FROM accounts_player") == [(2,)]
    assert list(tmp_path.iterdir()) == [path]


def test_a_disk_without_room_leaves_the_older_backup_and_nothing_else(
    played, backup, install, tmp_path
):
    older = shutil.copy(backup, tmp_path / "nightly")
    cramped = install(program=(*NO_ROOM, *DICEHOP), DICEHOP_DATA_DIR=played.data_dir)

    line = refusal(cramped, "backup", "--overwrite", older)

    assert f"{older} can't be written" in line
    assert "full" in line
    assert older.read_bytes() == backup.read_bytes()
    assert list(tmp_path.iterdir()) == [older]


def test_the_wrong_data_folder_is_named_and_gets_no_database(install, tmp_path):
    wrong = install()

    line = refusal(wrong, "backup", tmp_path / "backup")

    assert f"{wrong.data_dir} is empty" in line
    assert "DICEHOP_DATA_DIR" in line
    assert not (wrong.data_dir / "dicehop.sqlite3").exists()
    assert list(tmp_path.iterdir()) == []


def test_a_database_that_is_still_to_be_migrated_is_refused(played, install, tmp_path):
    upgraded = install(program=NEXT_RELEASE, DICEHOP_DATA_DIR=played.data_dir)

    assert "has not been migrated" in refusal(upgraded, "backup", tmp_path / "backup")


def test_backing_up_with_another_key_than_the_servers_brings_a_warning(played, install, tmp_path):
    cron = install(DICEHOP_DATA_DIR=played.data_dir, DICEHOP_SECRET_KEY="not the server's")

    assert "would log everyone out" in cron.manage("backup", tmp_path / "backup").stderr
