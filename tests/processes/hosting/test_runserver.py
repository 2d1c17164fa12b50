"""`python manage.py runserver`, from an empty data folder."""

from contextlib import closing

import pytest

from tests.processes.pages import media_types, styles_and_scripts
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop, free_port


class Runserver(Dicehop):
    def command(self):
        return [*self.program, "runserver", f"127.0.0.1:{self.port}"]


@pytest.fixture(scope="module")
def runserver():
    with Runserver() as server:
        yield server


def test_it_serves_a_styled_page_whose_files_the_browser_will_not_keep(runserver):
    files = styles_and_scripts(runserver)

    assert media_types(files) == {"text/css", "text/javascript"}
    assert {"no-cache"} == {file.headers["Cache-Control"] for file in files.values()}
    assert "Warning" not in runserver.log


async def test_it_serves_a_game_over_the_socket(runserver):
    async with Player(runserver.url) as sam:
        game = await sam.finish(await sam.start("bunny-1"))

    assert game["status"] == "won"


def test_it_stops_with_one_line_when_the_database_cannot_be_reached():
    with closing(Runserver(DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/dice")) as server:
        assert server.launch().process.wait(30) != 0
        assert "DATABASE_URL" in server.log.splitlines()[-1]
        assert "Traceback" not in server.log
