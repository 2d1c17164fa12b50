"""Which of each database's own errors are outages."""

import sqlite3
from contextlib import closing

import psycopg
import pytest
from django import db
from django.db.utils import DatabaseErrorWrapper
from psycopg_pool import PoolTimeout

from core.db.outages import is_outage, note_outage


def as_django_raises(driver, fail):
    wrapper = type("Wrapper", (), {"Database": driver})()
    with pytest.raises(db.Error) as raised, DatabaseErrorWrapper(wrapper):
        fail()
    return raised.value


def from_postgresql(error):
    def fail():
        raise error

    return as_django_raises(psycopg, fail)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("SELEKT 1", False),
        ("SELECT * FROM no_such_table", False),
        ("SELECT no_such_column FROM t", False),
        ("SELECT json('{')", False),
        ("INSERT INTO t VALUES (NULL)", False),
        ("PRAGMA query_only=ON; INSERT INTO t VALUES (1)", True),
        ("PRAGMA max_page_count=2; INSERT INTO t VALUES (zeroblob(100000))", True),
        ("ATTACH '{folder}/no/such/file' AS other", True),
        ("ATTACH '{folder}/spoilt' AS other", True),
        ("ATTACH '{folder}/own' AS other; BEGIN IMMEDIATE", True),
    ],
)
def test_on_sqlite_only_trouble_with_the_file_is_an_outage(tmp_path, script, expected):
    (tmp_path / "spoilt").write_text("This is no database. " * 100)
    script = script.replace("{folder}", str(tmp_path))
    with closing(sqlite3.connect(tmp_path / "own", timeout=0)) as file:
        file.execute("CREATE TABLE t (x NOT NULL)")
        error = as_django_raises(sqlite3, lambda: file.executescript(script))

    assert is_outage(error) is expected


@pytest.mark.parametrize(
    "state", ["08006", "08P01", "25006", "25P03", "40P01", "53100", "55P03", "57P01", "57014"]
)
def test_what_postgresql_could_do_later_is_an_outage(state):
    assert is_outage(from_postgresql(psycopg.errors.lookup(state)()))


@pytest.mark.parametrize("state", ["22012", "23505", "25P02", "42703", "54000", "55000", "XX000"])
def test_what_postgresql_would_refuse_again_is_a_bug(state):
    assert not is_outage(from_postgresql(psycopg.errors.lookup(state)()))


def test_a_lost_connection_is_an_outage_and_a_misused_cursor_is_not():
    assert is_outage(from_postgresql(psycopg.OperationalError("the connection is lost")))
    assert not is_outage(from_postgresql(psycopg.InterfaceError("the cursor is closed")))


def test_a_deadlock_is_logged_with_its_traceback(caplog):
    note_outage(from_postgresql(psycopg.errors.DeadlockDetected()))

    [record] = caplog.records
    assert record.exc_info
    assert "different orders" in record.message


def test_an_empty_pool_is_not_said_to_be_the_databases_fault(monkeypatch, caplog):
    monkeypatch.setattr("core.db.outages._last_failure", float("-inf"))
    error = from_postgresql(PoolTimeout())

    note_outage(error)

    assert is_outage(error)
    assert "or all of this process's connections are in use" in caplog.text
