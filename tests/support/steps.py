"""What a job costs the database, in a measure that no machine's speed affects."""

import pytest
from django.db import connection

counts_steps = pytest.mark.skipif(
    connection.vendor != "sqlite", reason="it counts SQLite's instructions"
)


def steps_of(job):
    """Count SQLite's own instructions, in tens."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1) and 0, 10)
    try:
        job()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)
