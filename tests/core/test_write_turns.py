"""On SQLite, a process's threads take turns to write."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from accounts.models import Player
from core.db.sqlite import base

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its own writers"),
    pytest.mark.usefixtures("transactional_db"),
]


def test_a_thread_waits_for_its_turn_and_does_not_poll_sqlite(monkeypatch):
    monkeypatch.setattr(base, "LONGEST_WAIT_SECONDS", 60)
    is_ready = Event()

    def write_with_no_patience():
        connection.cursor().execute("PRAGMA busy_timeout = 0")
        is_ready.set()
        with transaction.atomic():
            seen = Player.objects.count()
        connection.close()
        return seen

    with ThreadPoolExecutor(1) as other:
        with transaction.atomic():
            seen = other.submit(write_with_no_patience)
            is_ready.wait()
            for _ in range(50):
                Player.objects.create_guest()
        assert seen.result() == 50


@pytest.mark.parametrize(
    "ending", [lambda: None, lambda: connection.close()], ids=["error", "closed"]
)
def test_a_transaction_that_ends_badly_gives_up_its_turn(ending):
    with pytest.raises(ZeroDivisionError), transaction.atomic():  # noqa: PT012
        assert base._turn.locked()
        ending()
        raise ZeroDivisionError

    assert not base._turn.locked()
