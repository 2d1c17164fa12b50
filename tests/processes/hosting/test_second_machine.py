"""Two machines on one database, each with a data folder of its own."""

import subprocess
from contextlib import closing

import pytest

from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop

KEY = "a key that both machines were given, and that is long enough"


@pytest.fixture(scope="module")
def shared(postgres):
    return {"DATABASE_URL": postgres.migrated_database(), "DICEHOP_SECRET_KEY": KEY}


@pytest.fixture(scope="module")
def first(shared):
    with Dicehop(**shared) as server:
        yield server


def test_a_machine_with_another_time_zone_says_so(first, shared):
    with Dicehop(**shared, DICEHOP_TIME_ZONE="Pacific/Auckland") as second:
        [line] = second.complaints

    assert "DICEHOP_TIME_ZONE" in line
    assert "UTC" in line
    assert "Pacific/Auckland" in line


def test_a_machine_with_another_key_says_so_without_showing_it(first, shared):
    with Dicehop(**shared | {"DICEHOP_SECRET_KEY": ""}) as second:
        [line] = second.complaints
        assert (second.data_dir / "secret_key").read_text() not in line

    assert "DICEHOP_SECRET_KEY" in line


async def test_a_machine_set_up_alike_says_nothing_and_knows_the_same_players(first, shared):
    with Dicehop(**shared) as second:
        async with Player(first.url) as sam:
            game = await sam.start("bunny-1")
            sam.url = second.url
            await sam.connect()
            assert (await sam.move(game))["seq"] == 1

        assert second.complaints == []
        assert not (second.data_dir / "secret_key").exists()
        assert not (second.data_dir / "dicehop.sqlite3").exists()


def test_making_an_administrator_from_another_shell_leaves_the_servers_zone_as_it_was():
    with closing(Dicehop(DICEHOP_TIME_ZONE="Pacific/Auckland")) as server:
        server.start().stop()
        elsewhere = server.options["env"] | {"DICEHOP_TIME_ZONE": "UTC"}
        command = [*server.program, "createsuperuser", "--noinput", "--username", "head"]
        subprocess.run(command, **server.options | {"env": elsewhere}, check=True)

        assert server.manage("rebuild", check=False).returncode == 0
