"""A PostgreSQL database that is not in UTF-8 fails on some names, so the host is told first."""

from contextlib import closing

import pytest

from tests.support.processes.servers import Dicehop

REMEDY = "is in SQL_ASCII, which can't hold every name. Make one with: CREATE DATABASE"


@pytest.fixture
def installation(postgres):
    with closing(Dicehop(DATABASE_URL=postgres.new_database("template0", "SQL_ASCII"))) as server:
        yield server


def test_an_empty_one_is_refused(installation):
    assert installation.launch().process.wait(60) == 1
    [line] = installation.complaints
    assert REMEDY in line


@pytest.mark.thorough
def test_one_with_players_is_served_with_a_warning_and_backed_up_but_not_restored_into(
    installation, tmp_path
):
    installation.manage("migrate")
    installation.python("Player.objects.create_guest()")

    [line] = installation.start().complaints
    assert REMEDY in line

    installation.manage("backup", tmp_path / "backup")
    assert REMEDY in installation.manage("restore", tmp_path / "backup", check=False).stderr
