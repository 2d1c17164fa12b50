"""The package as pip installs it, from its wheel and from a git address."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import distributions
from pathlib import Path

import httpx
import pytest

from tests.processes.pages import media_types, styles_and_scripts
from tests.support.installs import built_wheel, git_url, locked_versions, pip_install
from tests.support.scripted import Player, race_of_two
from tests.support.servers import HTTP, Dicehop

SOURCES = {"wheel": built_wheel, "git": git_url}
PASSWORD = "correct horse battery staple"
YEAR = 365 * 24 * 60 * 60


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    """Both installs, under way side by side."""

    def install(make_source, folder):
        return pip_install(make_source(folder / "source"), folder)

    with ThreadPoolExecutor() as pool:
        yield {
            name: pool.submit(install, make_source, tmp_path_factory.mktemp(name))
            for name, make_source in SOURCES.items()
        }


@pytest.fixture(scope="module", params=SOURCES)
def venv(installs, request):
    return installs[request.param].result()


@pytest.fixture(scope="module")
def installed(venv):
    """`dicehop serve`, run from a folder of its own, in an environment with no test tools."""
    variables = {"PYTHONPATH": "", "DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    with closing(Dicehop(program=(venv / "bin" / "dicehop",), **variables)) as server:
        yield server.start()


def test_the_command_runs_the_installed_code_and_not_the_checkout(installed, venv):
    assets = Path(installed.python("from server.build import ASSETS; print(ASSETS)"))

    assert assets.is_relative_to(venv.resolve())


def test_all_that_it_brings_with_it_is_among_the_locked_packages(venv):
    locked = {line.partition(" ")[0] for line in locked_versions().splitlines()}
    found = distributions(path=[*map(str, venv.glob("lib/*/site-packages"))])

    pins = {f"{re.sub(r'[_.]', '-', each.name).lower()}=={each.version}" for each in found}

    assert [pin.partition("==")[0] for pin in pins - locked] == ["dicehop"]


@pytest.mark.parametrize("page", ["/", "/play/bunny-1"])
def test_styles_and_scripts_are_served_compressed_and_cached_for_good(installed, page):
    files = styles_and_scripts(installed, page)

    assert media_types(files) == {"text/css", "text/javascript"}
    for path, file in files.items():
        directives = dict(d.partition("=")[::2] for d in file.headers["Cache-Control"].split(", "))
        assert "immutable" in directives, path
        assert int(directives["max-age"]) >= YEAR, path
        assert len(file.content) < 500 or file.headers["Content-Encoding"] == "gzip", path


def test_a_superuser_logs_in_to_an_admin_with_its_own_styles(installed):
    installed.manage("createsuperuser", "--noinput", "--username", "head")

    with httpx.Client(base_url=installed.url, **HTTP) as head:
        token = head.get("/admin/login/").cookies["csrftoken"]
        form = {"username": "head", "password": PASSWORD, "csrfmiddlewaretoken": token}
        head.post("/admin/login/", data=form)
        files = styles_and_scripts(head, "/admin/accounts/player/")

    base = {path: file for path, file in files.items() if path.endswith("/admin/css/base.css")}
    assert media_types(base) == {"text/css"}
    assert media_types(files) == {"text/css", "text/javascript"}


@pytest.mark.parametrize("mode", ["cruncher-easy", "bunny-1"])
async def test_a_game_is_played_to_the_end(installed, mode):
    async with Player(installed.url) as sam:
        game = await sam.finish(await sam.start(mode, "daily"))

    assert game["status"] == "won"
    assert installed.complaints == []


async def test_two_players_race_to_the_standings(installed):
    for room in await race_of_two(installed.url):
        assert {row["name"]: row["status"] for row in room["rows"]} == {"Sam": "won", "Kim": "won"}
        assert sorted(row["place"] for row in room["rows"]) in ([1, 1], [1, 2])
    assert installed.complaints == []
