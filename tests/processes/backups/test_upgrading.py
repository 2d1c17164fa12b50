"""Going from one release to the next, and back."""

from contextlib import closing

import pytest

from tests.processes.backups.installations import (
    NEXT_RELEASE,
    NO_ROOM,
    clone,
    contents,
    query,
    refusal,
)
from tests.support.processes.servers import Dicehop

UPGRADED = "SELECT word FROM accounts_blockedword WHERE word = 'upgraded'"
OLD_COPIES = [f"before-upgrade-200{n}0101T000000Z-schema{n}.sqlite3" for n in range(4)]


@pytest.fixture(scope="module")
def upgraded(played):
    """Started once by the next release, after four earlier upgrades and one failed attempt."""
    [(applied,)] = query(played, "SELECT count(*) FROM django_migrations")
    attempt = f"before-upgrade-20100101T000000Z-schema{applied}.sqlite3"
    with closing(Dicehop(program=NEXT_RELEASE)) as server:
        folder = clone(played, server).data_dir / "backups"
        folder.mkdir()
        for name in [*OLD_COPIES, attempt, "mine"]:
            (folder / name).touch()
        server.start().stop()
        server.copy = max(folder.glob("before-upgrade-*"))
        yield server


def test_a_first_start_makes_no_copy(played):
    assert not (played.data_dir / "backups").exists()


def test_an_upgrade_names_its_copy_in_one_line_and_keeps_the_last_three(upgraded):
    [line] = upgraded.complaints
    names = {path.name for path in upgraded.copy.parent.iterdir()}

    assert line.endswith(str(upgraded.copy))
    assert names == {upgraded.copy.name, *OLD_COPIES[-2:], "mine"}


def test_the_older_release_goes_back_by_restoring_the_copy(played, upgraded, install):
    older = clone(upgraded, install())
    assert query(older, UPGRADED)

    older.manage("restore", "--overwrite", upgraded.copy)

    assert contents(older) == contents(played)


def test_an_upgrade_that_cannot_make_its_copy_migrates_nothing(played, install):
    cramped = clone(played, install(program=(*NO_ROOM, *NEXT_RELEASE)))

    assert cramped.launch().process.wait(60) == 1
    [line] = cramped.complaints
    assert "an upgrade copies the database first" in line
    assert contents(cramped) == contents(played)


def test_an_older_releases_backup_is_migrated_in_a_copy(backup, install, postgres):
    newer = install(program=NEXT_RELEASE, DATABASE_URL=postgres.new_database())
    before = backup.read_bytes()

    newer.manage("restore", backup)

    assert query(newer, UPGRADED) == [("upgraded",)]
    assert query(newer, "SELECT count(*) FROM accounts_player") == [(2,)]
    assert backup.read_bytes() == before


def test_a_newer_releases_backup_is_refused(upgraded, install, tmp_path):
    upgraded.manage("backup", tmp_path / "newer")
    older = install()

    assert "newer version of Dicehop" in refusal(older, "restore", tmp_path / "newer")
    assert not (older.data_dir / "dicehop.sqlite3").exists()
