"""Running commands on an installation, and reading its database without Django's help."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import psycopg

NEXT_RELEASE = (sys.executable, "-m", "tests.processes.backups.next_release")
#: No file can grow past 100 KiB or so, which is as near to a full disk as a test can come.
NO_ROOM = ("sh", "-c", 'ulimit -f 200 && exec "$@"', "sh")
PASSWORD = "correct horse battery staple"
LAGGING_SEQUENCES = """
SELECT sequencename FROM pg_sequences
WHERE coalesce(last_value, 0) < (xpath('//max/text()', query_to_xml(
    'SELECT max(id) FROM ' || replace(sequencename, '_id_seq', ''), false, false, ''
)))[1]::text::bigint
"""


def refusal(installation, command, *arguments):
    result = installation.manage(command, *arguments, check=False)
    assert (result.returncode, result.stdout) == (1, ""), result.stderr
    [line] = result.stderr.splitlines()
    task = {"backup": "back up", "restore": "restore"}[command]
    assert line.startswith(f"Dicehop can't {task}: ")
    return line


def clone(original, installation):
    shutil.copytree(original.data_dir, installation.data_dir)
    return installation


def query(installation, sql):
    if url := installation.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            return database.execute(sql).fetchall()
    return query_file(installation.data_dir / "dicehop.sqlite3", sql)


def query_file(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def contents(installation):
    """Every row of every table, spelt the same way for both databases."""
    listing = "SELECT name FROM sqlite_master WHERE type = 'table'"
    if "DATABASE_URL" in installation.environment:
        listing = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    tables = {name for (name,) in query(installation, listing)}
    return {
        table: sorted(
            sorted(map(_spelling, row)) for row in query(installation, f"SELECT * FROM {table}")
        )
        for table in tables - {"sqlite_sequence", "django_migrations"}
    }


def _spelling(value):
    match value:
        case datetime():
            value = str(value.astimezone(UTC).replace(tzinfo=None))
        case date():
            value = str(value)
        case timedelta():
            value = value // timedelta(microseconds=1)
        case bool():
            value = int(value)
        case bytes():
            value = value.hex()
        case str() if value.startswith(("{", "[")) and value.endswith(("}", "]")):
            value = json.loads(value)
    return json.dumps(value, sort_keys=True)
