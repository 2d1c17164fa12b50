"""Behind PgBouncer in transaction mode, where clients take turns on the same sessions."""

from contextlib import ExitStack, closing

import psycopg
import pytest

from tests.support.processes.pgbouncer import PgBouncer
from tests.support.processes.scripted import race_of_two
from tests.support.processes.servers import Dicehop, cluster

#: The fewest that will do: one holds the setup lock while the other migrates.
SESSIONS = 2
LIMIT = "SELECT current_setting('idle_in_transaction_session_timeout')"
NOTE_EACH_MOVES_LIMIT = """
ALTER TABLE games_move ADD idle_limit text
DEFAULT current_setting('idle_in_transaction_session_timeout')
"""
OUTLAST_THE_LIMIT = """
from django.db import connection
from server.database_setup import database_setup_lock
with database_setup_lock(), connection.cursor() as cursor:
    cursor.execute("SELECT pg_sleep(0.5)")
    cursor.execute('''
        SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid
        WHERE locktype = 'advisory' AND datname = current_database()
    ''')
    print(*cursor.fetchone())
"""


@pytest.fixture(scope="module")
def pooler(postgres):
    with PgBouncer(postgres, SESSIONS) as pooler:
        yield pooler


async def test_a_races_transactions_have_a_time_limit_that_no_other_client_gets(postgres, pooler):
    url = pooler.in_front_of(postgres.migrated_database())
    with psycopg.connect(url) as database:
        database.execute(NOTE_EACH_MOVES_LIMIT)

    with Dicehop(DATABASE_URL=url) as server:
        await race_of_two(server.url, "bunny-1")
        assert server.complaints == []

    with ExitStack() as stack:
        others = [stack.enter_context(psycopg.connect(url)) for _ in range(SESSIONS)]
        assert [other.execute(LIMIT).fetchone() for other in others] == [("0",)] * SESSIONS
        limits = others[0].execute("SELECT DISTINCT idle_limit FROM games_move")
        assert limits.fetchall() == [("5s",)]


def test_more_servers_than_sessions_can_start_together_on_a_new_database(postgres, pooler):
    with cluster(SESSIONS + 1, DATABASE_URL=pooler.in_front_of(postgres.new_database())) as servers:
        assert [server.complaints for server in servers] == [[]] * len(servers)


def test_the_setup_lock_outlasts_a_limit_that_the_databases_owner_has_set(postgres, pooler):
    url = postgres.new_database()
    with psycopg.connect(url) as database:
        name = database.info.dbname
        database.execute(f"ALTER DATABASE {name} SET idle_in_transaction_session_timeout = 250")

    with closing(Dicehop(DATABASE_URL=pooler.in_front_of(url))) as installation:
        assert installation.python(OUTLAST_THE_LIMIT) == "1"
