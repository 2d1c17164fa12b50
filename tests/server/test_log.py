"""What a page that fails leaves in the log, and tells its visitor."""

import pytest
from django.db import OperationalError, connection
from django.db.backends.utils import CursorWrapper

from server.log import DiscreetFormatter


@pytest.fixture
def failing(db, client, monkeypatch):
    """Make each query that starts with a word fail with an error."""
    client.raise_request_exception = False
    monkeypatch.setattr("core.db.outages._last_failure", float("-inf"))
    execute = CursorWrapper._execute

    def failing(error, word):
        def fail(self, sql, *rest):
            if sql.startswith(word):
                raise error
            return execute(self, sql, *rest)

        monkeypatch.setattr(CursorWrapper, "_execute", fail)

    return failing


@pytest.mark.parametrize("path", ["/setup/s3cret", "/account/reset/YWJj/s3cret"])
def test_a_link_that_lets_someone_in_is_never_logged(client, failing, caplog, path):
    client.post("/api/session", {}, content_type="application/json")
    failing(ZeroDivisionError(), "SELECT")
    assert client.get(path).status_code == 500
    log = "".join(map(DiscreetFormatter().format, caplog.records))
    assert "ZeroDivisionError" in log
    assert "s3cret" not in log


def test_an_outage_is_one_line_however_many_pages_meet_it(client, failing, caplog):
    client.post("/api/session", {}, content_type="application/json")
    failing(OperationalError("database is locked"), "SELECT")

    assert client.get("/").status_code == 503
    assert client.get("/api/player").json()["error"] == "server.unavailable"
    assert caplog.messages == ["The database can't be used just now: database is locked"]


def test_pages_that_only_read_are_served_while_nothing_can_be_written(client, failing):
    client.post("/api/session", {"name": "Sam"}, content_type="application/json")
    client.get("/")
    failing(OperationalError("database or disk is full"), "UPDATE")

    assert "Sam" in client.get("/").text


@pytest.mark.parametrize(
    ("path", "answer"), [("/", "Something broke"), ("/api/player", '"server.error"')]
)
def test_bad_sql_is_a_bug_with_a_traceback(db, client, caplog, path, answer):
    client.raise_request_exception = False
    client.post("/api/session", {}, content_type="application/json")

    def misspell(execute, sql, *rest):
        return execute(sql.replace("accounts_player", "no_such_table"), *rest)

    with connection.execute_wrapper(misspell):
        response = client.get(path)

    assert response.status_code == 500
    assert answer in response.text
    [record] = caplog.records
    assert "no_such_table" in str(record.exc_info[1])
