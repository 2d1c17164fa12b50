"""PostgreSQL is copied a table at a time, and must still be read and written as one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.processes.backups.installations import (
    LAGGING_SEQUENCES,
    clone,
    contents,
    query,
    query_file,
    refusal,
)
from tests.support.processes.servers import Dicehop, wait_for

ANOTHER_MOVE_IN_EACH_GAME = """
UPDATE games_game SET seq = seq + 1;
INSERT INTO games_move (game_id, seq, body, at) SELECT id, seq, '{}', now() FROM games_game
"""
WAITING = "SELECT pid FROM pg_locks WHERE relation = 'games_move'::regclass AND NOT granted"
MOVES = "SELECT sum(seq), (SELECT count(*) FROM games_move) FROM games_game"


@pytest.fixture(scope="module")
def moved(backup, postgres):
    with closing(Dicehop(DATABASE_URL=postgres.new_database())) as installation:
        installation.manage("restore", backup)
        yield installation


def test_moves_made_between_the_reading_of_two_tables_are_in_neither(moved, tmp_path):
    before = query(moved, MOVES)

    with ThreadPoolExecutor() as threads:
        with psycopg.connect(moved.environment["DATABASE_URL"]) as mover:
            mover.execute("LOCK TABLE games_move")
            backing_up = threads.submit(moved.manage, "backup", tmp_path / "backup")
            wait_for(lambda: query(moved, WAITING), what="the backup to reach the moves")
            mover.execute(ANOTHER_MOVE_IN_EACH_GAME)
        backing_up.result()

    assert query_file(tmp_path / "backup", MOVES) == before != query(moved, MOVES)


def test_a_row_that_does_not_fit_is_named_and_the_data_stays_as_it_was(
    played, moved, install, tmp_path
):
    source = clone(played, install())
    query(source, "UPDATE rooms_room SET name = hex(zeroblob(500))")
    source.manage("backup", tmp_path / "long")
    before = contents(moved)

    line = refusal(moved, "restore", "--overwrite", tmp_path / "long")

    assert "a row of rooms_room does not fit" in line
    assert contents(moved) == before
    assert query(moved, LAGGING_SEQUENCES) == []
