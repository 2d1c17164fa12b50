"""Whatever a host gets wrong, `dicehop serve` stops with one line that says what to change."""

import re
import socket
import sqlite3
import sys
from contextlib import closing

import psycopg
import pytest

from tests.support.processes.servers import Dicehop, free_port


def refusal(*arguments, **variables):
    with closing(Dicehop(*arguments, lend_table=False, first_start=True, **variables)) as server:
        status = server.launch().process.wait(60)
        lines = server.log.splitlines()
    assert status != 0
    assert len(lines) == 1, lines
    return lines[0]


@pytest.mark.parametrize(
    ("name", "value", "accepted"),
    [
        ("DATABASE_URL", "mysql://127.0.0.1/dicehop", "postgres://"),
        ("REDIS_URL", "127.0.0.1:6379", "redis://"),
        ("DICEHOP_URL", "dice.test", "https://"),
        ("DICEHOP_TRUSTED_PROXIES", "*", "addresses or networks"),
        ("DICEHOP_TIME_ZONE", "Mars/Olympus", "Europe/London"),
        ("EMAIL_URL", "imap://mail.test", "smtp+tls://"),
        ("DICEHOP_RATE_LIMITS", "maybe", "on or off"),
    ],
)
def test_a_bad_setting_is_named_with_what_it_accepts(name, value, accepted):
    line = refusal(**{name: value})

    assert name in line
    assert accepted in line


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal("--port", str(port))

    assert f"port {port} is in use" in line
    assert "--port" in line


@pytest.mark.parametrize("port", ["eighty", "65536"])
def test_a_port_that_cannot_exist_is_refused(port):
    assert "--port must be a number" in refusal("--port", port)


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()

    line = refusal(DICEHOP_DATA_DIR=tmp_path / "file" / "data")

    assert str(tmp_path / "file" / "data") in line
    assert "DICEHOP_DATA_DIR" in line


def test_a_spoilt_sqlite_file_is_reported_and_left_as_it_is(tmp_path):
    spoilt = tmp_path / "dicehop.sqlite3"
    spoilt.write_text("This is no database. " * 100)

    line = refusal(DICEHOP_DATA_DIR=tmp_path)

    assert str(tmp_path) in line
    assert "not a database" in line
    assert spoilt.read_text() == "This is no database. " * 100


def test_a_database_that_cannot_be_reached_is_reported_without_its_password():
    line = refusal(DATABASE_URL=f"postgres://sam:hunter2@127.0.0.1:{free_port()}/dicehop")

    assert "DATABASE_URL" in line
    assert "refused" in line
    assert "hunter2" not in line


def test_a_database_that_does_not_exist_is_named(postgres):
    line = refusal(DATABASE_URL=postgres.url("misspelt"))

    assert "DATABASE_URL" in line
    assert '"misspelt" does not exist' in line


def test_an_option_meant_for_another_program_is_named(postgres):
    line = refusal(DATABASE_URL=postgres.url() + "?pgbouncer=true")

    assert '"pgbouncer". Remove it' in line


def test_a_user_who_may_not_make_tables_is_told_how_to_get_the_right(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as owner:
        owner.execute("CREATE ROLE visitor LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC")

    line = refusal(DATABASE_URL=re.sub(r"//.*@", "//visitor@", url))

    assert "permission denied for schema public. Its user must own it: ALTER DATABASE" in line


@pytest.mark.parametrize(
    ("count", "cause"),
    [("2", "needs REDIS_URL"), ("0", "--workers must be a number"), ("many", "from 1 to 64")],
)
def test_workers_that_cannot_work_are_refused_with_the_reason(count, cause):
    assert cause in refusal("--workers", count)


def test_a_database_that_a_newer_version_has_migrated_is_left_alone():
    with Dicehop() as server:
        server.stop()
        with closing(sqlite3.connect(server.data_dir / "dicehop.sqlite3")) as database, database:
            database.execute(
                "INSERT INTO django_migrations (app, name, applied) "
                "VALUES ('games', '9999_future', '2030-01-01')"
            )
        assert "newer version of Dicehop" in refusal(DICEHOP_DATA_DIR=server.data_dir)


def test_a_sqlite_that_is_too_old_is_named():
    old = "import sqlite3, config.cli; sqlite3.sqlite_version_info = 3, 32; config.cli.main()"

    assert "3.33 or newer" in refusal(program=(sys.executable, "-c", old))
