"""The Dockerfile's own commands to install, start and check the server, run outside Docker."""

import subprocess
from pathlib import Path

import pytest

from server.management.commands.serve import Command as Serve
from tests.processes.pages import media_types, styles_and_scripts
from tests.support.processes.image import Image
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop, clean_environment


class Container(Dicehop):
    """The image's command in the image's environment, but on loopback and a free port."""

    def __init__(self, image):
        super().__init__()
        self.image = image
        self.options = {
            "env": clean_environment(PYTHONPATH="", **image.variables),
            "cwd": image.workdir,
        }

    def command(self):
        return [*self.image.start_command, "--host", "127.0.0.1", "--port", str(self.port)]

    def check_health(self):
        command = self.image.health_command(self.port)
        return subprocess.run(command, capture_output=True, timeout=60, **self.options).returncode


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    return Image(tmp_path_factory.mktemp("image"))


@pytest.fixture(scope="module")
def container(image):
    with Container(image) as container:
        yield container


async def test_the_start_command_serves_styled_pages_and_a_game(container):
    async with Player(container.url) as sam:
        game = await sam.finish(await sam.start("cruncher-easy"))

    assert game["status"] == "won"
    assert media_types(styles_and_scripts(container)) == {"text/css", "text/javascript"}
    assert container.complaints == []


def test_the_exposed_port_is_the_one_that_the_start_command_listens_on(image):
    options = Serve().create_parser("dicehop", "serve").parse_args(image.start_command[2:])

    assert (options.host, str(options.port)) == ("0.0.0.0", image.declared["EXPOSE"])


def test_the_database_and_the_secret_key_are_kept_in_the_volume(image, container):
    volume = Path(image.inside(image.declared["VOLUME"]))

    assert {"dicehop.sqlite3", "secret_key"} <= {path.name for path in volume.iterdir()}


def test_the_health_check_passes_only_while_the_server_runs(image):
    with Container(image) as container:
        assert container.check_health() == 0
        container.stop()
        assert container.check_health() == 1
