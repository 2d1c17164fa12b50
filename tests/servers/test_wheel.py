"""The package, built here and installed far from the checkout."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests.servers.pages import media_types, styles_and_scripts
from tests.support.scripted import Player
from tests.support.servers import ROOT, Dicehop, clean_environment

YEAR = 365 * 24 * 60 * 60


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """`dicehop serve`, run from a folder of its own, in an environment with no test tools."""
    folder = tmp_path_factory.mktemp("wheel")
    venv = folder / "venv"
    environment = clean_environment(UV_PROJECT_ENVIRONMENT=venv, VIRTUAL_ENV=venv)

    def uv(*arguments):
        command = [find_uv_bin(), "--quiet", *arguments]
        subprocess.run(command, cwd=ROOT, env=environment, check=True, timeout=600)

    python = ("--python", sys.executable)
    uv("build", "--wheel", "--out-dir", folder, *python)
    uv("sync", "--frozen", "--no-dev", "--no-install-project", *python)
    # With no index, whatever the wheel asks for has to be among the locked packages.
    uv("pip", "install", "--no-index", *folder.glob("*.whl"))
    with Dicehop(program=(venv / "bin" / "dicehop",), PYTHONPATH="") as server:
        yield server


def test_the_command_runs_the_installed_code_and_not_the_checkout(installed):
    assets = Path(installed.python("from config.build import ASSETS; print(ASSETS)"))

    assert assets.is_relative_to(installed.program[0].resolve().parents[1])


@pytest.mark.parametrize("page", ["/", "/play/bunny-1"])
def test_styles_and_scripts_are_served_compressed_and_cached_for_good(installed, page):
    files = styles_and_scripts(installed, page)

    assert media_types(files) == {"text/css", "text/javascript"}
    for path, file in files.items():
        directives = dict(d.partition("=")[::2] for d in file.headers["Cache-Control"].split(", "))
        assert "immutable" in directives, path
        assert int(directives["max-age"]) >= YEAR, path
        assert len(file.content) < 500 or file.headers["Content-Encoding"] == "gzip", path


def test_the_admins_own_styles_are_served_too(installed):
    prefix = re.search(r"/static/\w+/", installed.get("/").text)[0]
    assert (
        installed.get(f"{prefix}admin/css/base.css").headers["Content-Type"].startswith("text/css")
    )


@pytest.mark.parametrize("mode", ["cruncher-easy", "bunny-1"])
async def test_a_game_is_played_to_the_end(installed, mode):
    async with Player(installed.url) as sam:
        game = await sam.finish(await sam.start(mode, "daily"))

    assert game["status"] == "won"
    assert installed.complaints == []
