"""`dicehop doctor`, on real installations that are well and that are not."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.processes.servers import Dicehop, Redis, free_port

LOCAL = ["Data folder", "Database", "Redis", "Clock", "Free disk", "Backups", "Server"]


def doctor(installation):
    """Return each line by its topic, having checked that the exit status agrees with them."""
    result = installation.manage("doctor", check=False)
    lines = {line[6:].partition(":")[0]: line for line in result.stdout.splitlines()}
    has_failed = any(line.startswith("FAIL") for line in lines.values())
    assert (result.returncode, result.stderr) == (has_failed, "")
    return lines


def failures(installation):
    return {topic: line for topic, line in doctor(installation).items() if line.startswith("FAIL")}


def test_before_the_first_start_nothing_fails_and_no_database_is_made():
    with closing(Dicehop()) as installation:
        lines = doctor(installation)
        assert [*lines] == [*LOCAL, "Address"]
        assert not [line for line in lines.values() if line.startswith("FAIL")]
        assert lines["Database"].startswith("note  Database: There is none yet")
        assert lines["Server"].startswith("note  Server: Dicehop is not running")
        assert not [*installation.data_dir.glob("*.sqlite3")]


def test_a_running_installation_is_well_in_every_part_and_gains_no_player(postgres):
    with Redis() as redis:
        server = Dicehop(DATABASE_URL=postgres.migrated_database(), REDIS_URL=redis.url)
        server.environment["DICEHOP_URL"] = server.url
        with server:
            lines = doctor(server)
            assert [*lines] == [*LOCAL, "Page", "Socket"]
            well = {topic for topic, line in lines.items() if line.startswith("ok")}
            assert well >= {"Database", "Redis", "Server", "Page", "Socket"}
            assert lines["Clock"].endswith("as it is for PostgreSQL and Redis.")
            assert server.python("print(Player.objects.count())") == "0"
            assert server.complaints == []


def test_a_forgotten_restart_is_noted():
    with Dicehop() as server:
        assert doctor(server)["Server"] == "ok    Server: Dicehop is running."
        (server.data_dir / "settings.txt").write_text("DICEHOP_TIME_ZONE=UTC")
        assert "settings file has changed" in doctor(server)["Server"]
        server.stop()
        server.start()
        assert doctor(server)["Server"] == "ok    Server: Dicehop is running."


def test_services_that_are_down_are_each_named_without_their_passwords():
    place = f"dicehop:hunter2@127.0.0.1:{free_port()}"
    variables = {"DATABASE_URL": f"postgres://{place}/dicehop", "REDIS_URL": f"redis://{place}"}
    with closing(Dicehop(**variables, DICEHOP_URL=f"http://127.0.0.1:{free_port()}")) as down:
        failed = failures(down)
    assert [*failed] == ["Database", "Redis", "Page"]
    assert "Connection refused" in failed["Database"]
    assert all("Check that" in line and "hunter2" not in line for line in failed.values())


@pytest.mark.parametrize("start", [0, 8192], ids=["header", "table"])
def test_a_damaged_database_says_how_to_restore_it(start):
    with Dicehop() as server:
        server.stop()
        server.python("from django.db import connection as c; c.cursor().execute('VACUUM')")
        with (server.data_dir / "dicehop.sqlite3").open("r+b") as file:
            file.seek(start)
            file.write(b"\xff" * 4096)
        assert "`dicehop restore FILE --overwrite`" in failures(server)["Database"]
        if start == 0:
            refusal = server.manage("serve", "--host=127.0.0.1", "--port=0", check=False).stderr
            assert "`dicehop restore FILE --overwrite`" in refusal


def test_a_clock_that_disagrees_with_another_machines_fails():
    later = datetime.now(UTC) + timedelta(hours=1)
    with Redis() as redis, closing(Dicehop.at(later, REDIS_URL=redis.url)) as fast:
        assert "seconds ahead of Redis. Turn on" in failures(fast)["Clock"]


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"DICEHOP_URL": "dice.test"}, "DICEHOP_URL must be like https://"),
        ({"DICEHOP_DATA_DIR": __file__}, "can't be written"),
    ],
)
def test_what_stops_every_check_is_a_failure_like_the_others(variables, cause):
    with closing(Dicehop(**variables)) as installation:
        assert cause in failures(installation)["Settings"]
