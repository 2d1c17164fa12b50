"""Many workers on one PostgreSQL with its default settings, by way of PgBouncer."""

from contextlib import ExitStack

import psycopg

from bench.figures import number, print_table
from bench.load import Load, put_load
from bench.racing import answered
from bench.servers import Target, family, has_its_table, new_guests
from tests.support.processes.pgbouncer import PgBouncer
from tests.support.processes.servers import Dicehop, Postgres, Redis, wait_for

POOL_SIZE = 20
STARTING_SECONDS = 600
_CONNECTIONS = """
    SELECT count(*) - 1, current_setting('max_connections') FROM pg_stat_activity
    WHERE backend_type = 'client backend'
"""


def many_workers(workers: int, load: Load) -> None:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        pooler = stack.enter_context(PgBouncer(postgres, POOL_SIZE))
        server = Dicehop(
            *("--workers", str(workers)),
            DATABASE_URL=pooler.in_front_of(postgres.url()),
            REDIS_URL=redis.url,
            DICEHOP_RATE_LIMITS="off",
        )
        stack.callback(server.close)
        server.launch()
        wait_for(
            lambda: len(server.workers()) == workers and has_its_table(server), STARTING_SECONDS
        )
        guests = new_guests(server, load.players)
        run = put_load(load, Target("dicehop", server, guests, [redis, postgres, pooler]))

        clients = sum(
            connection.raddr[1:] == (pooler.port,)
            for process in family(server)
            for connection in process.net_connections()
        )
        with psycopg.connect(postgres.url()) as database:
            used, allowed = database.execute(_CONNECTIONS).fetchall()[0]
        memory = sum(process.memory_full_info().pss for process in family(server)) / 1e6
        rows = [
            ["Moves answered", f"{answered(run):.1%} of {run.report['due']:,}"],
            [
                "Rival p50 / p99, ms",
                " / ".join(number(run.report[f"rival_p{p}"]) for p in (50, 99)),
            ],
            ["Connections to PgBouncer", str(clients)],
            ["Connections to PostgreSQL", f"{used}, of {allowed} allowed"],
            ["Memory of a worker, MB", number(memory / workers)],
            ["Lines in the log", str(len(server.complaints))],
        ]
        print_table(f"{workers} workers, with {load}", ["Figure", "Value"], rows)
