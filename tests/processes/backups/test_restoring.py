"""`dicehop restore` replaces only what it may, and only with a backup that is whole."""

import shlex
import stat
from pathlib import Path

import pytest

from tests.processes.backups.installations import clone, contents, query, refusal
from tests.support.processes.servers import Dicehop, wait_for

SPOILERS = {
    "a changed letter": (lambda whole: whole.replace("Zoë".encode(), "Zoé".encode()), "damaged"),
    "no database": (lambda whole: b"Dear diary", "not a file that `dicehop backup` made"),
}


class Unvisited(Dicehop):
    def answers(self):
        return "Redis:" in self.log


def files(installation):
    paths = filter(Path.is_file, installation.data_dir.rglob("*"))
    return {path.name: path.read_bytes() for path in paths if path.suffix != ".lock"}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_spoilt_or_foreign_file_changes_nothing(played, backup, install, tmp_path, spoiler):
    spoil, cause = SPOILERS[spoiler]
    (tmp_path / "spoilt").write_bytes(spoil(backup.read_bytes()))
    target = clone(played, install())
    (target.data_dir / "secret_key").write_text("a key of its own")
    before = files(target)

    assert cause in refusal(target, "restore", "--overwrite", tmp_path / "spoilt")
    assert files(target) == before


def test_an_installation_with_players_is_replaced_only_when_asked(played, backup, install):
    target = clone(played, install())
    query(target, "UPDATE accounts_player SET name = 'Later'")
    before = files(target)

    assert "--overwrite" in refusal(target, "restore", backup)
    assert files(target) == before

    target.manage("restore", "--overwrite", backup)

    assert contents(target) == contents(played)


def test_a_damaged_database_is_set_aside_when_overwriting(played, backup, install, tmp_path):
    (tmp_path / "dicehop.sqlite3").write_text("This is no database. " * 100)
    target = install(DICEHOP_DATA_DIR=tmp_path)

    target.manage("restore", "--overwrite", backup)

    assert contents(target) == contents(played)
    assert (tmp_path / "dicehop.sqlite3.damaged").read_text() == "This is no database. " * 100


def test_a_new_server_blocks_a_restore_until_it_stops_and_then_counts_as_empty(played, backup):
    with Unvisited() as server:
        assert "a server is running" in refusal(server, "restore", backup)

        server.stop()
        server.manage("restore", backup)

        key = server.data_dir / "secret_key"
        assert contents(server) == contents(played)
        assert key.read_text() == (played.data_dir / "secret_key").read_text()
        assert stat.S_IMODE(key.stat().st_mode) == 0o600


def test_a_server_on_another_machine_blocks_a_restore(backup, install, postgres):
    url = postgres.new_database()
    server = install(DATABASE_URL=url).start()
    wait_for(lambda: query(server, "SELECT * FROM rooms_lease"), what="the lease")

    assert "a server is running" in refusal(install(DATABASE_URL=url), "restore", backup)
    assert query(server, "SELECT * FROM accounts_player") == []


def test_the_lease_of_a_killed_server_is_waited_out(played, backup, install):
    target = clone(played, install())
    query(
        target,
        "INSERT INTO rooms_lease (id, started_at, expires_at, players) "
        "VALUES ('killed', datetime(), datetime('now', '+2 seconds'), 0)",
    )

    target.manage("restore", "--overwrite", backup)

    assert contents(target) == contents(played)


def test_another_key_in_the_environment_is_explained_and_the_backups_is_kept(
    played, backup, install
):
    target = install(DICEHOP_SECRET_KEY="another key")
    key = (played.data_dir / "secret_key").read_text()

    [line] = target.manage("restore", backup).stderr.splitlines()

    assert "DICEHOP_SECRET_KEY" in line
    assert "logged out" in line
    assert key not in line
    assert (target.data_dir / "secret_key").read_text() == key


def test_restoring_the_wrong_file_can_be_undone(played, backup, install):
    installation = clone(played, install())
    installation.python('Player.objects.create_guest("Newcomer")')
    before = query(installation, "SELECT * FROM accounts_player")

    said = installation.manage("restore", backup, "--overwrite").stdout
    assert query(installation, "SELECT * FROM accounts_player") != before
    installation.manage(*shlex.split(said.partition("undo this, run `dicehop ")[2].strip("`\n")))

    assert query(installation, "SELECT * FROM accounts_player") == before
