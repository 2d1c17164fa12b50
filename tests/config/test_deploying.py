"""Settings as a new process reads them."""

import json
import subprocess

import pytest

from config.environment import read_environment
from tests.support.processes.servers import DICEHOP, clean_environment


@pytest.fixture
def manage(tmp_path):
    def manage(*arguments, **variables):
        environment = clean_environment(DICEHOP_DATA_DIR=tmp_path, **variables)
        command = [*DICEHOP, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)

    return manage


def test_the_deployment_check_is_clean_with_an_https_address(manage):
    check = manage("check", "--deploy", "--fail-level", "WARNING", DICEHOP_URL="https://dice.test")
    assert (check.returncode, check.stderr) == (0, "")


@pytest.mark.parametrize(
    ("sender", "expected"), [("", "dice@mail.test"), ("Dice <hi@dice.test>", "Dice <hi@dice.test>")]
)
def test_sign_up_and_email_follow_their_variables(manage, sender, expected):
    names = "SIGNUP SENDS_EMAIL EMAIL_HOST EMAIL_HOST_PASSWORD EMAIL_USE_TLS DEFAULT_FROM_EMAIL"
    code = "import json; from django.conf import settings; "
    code += f"print(json.dumps([getattr(settings, name) for name in {names.split()}]))"
    url = "smtp+tls://dice%40mail.test:p%2Fw@127.0.0.1"

    shell = manage(
        "shell", "-v0", "-c", code, DICEHOP_SIGNUP="off", EMAIL_URL=url, DICEHOP_EMAIL_FROM=sender
    )

    assert json.loads(shell.stdout) == [False, True, "127.0.0.1", "p/w", True, expected]


@pytest.mark.parametrize(
    ("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465), ("smtps", 465)]
)
def test_email_goes_to_the_usual_port_unless_one_is_given(scheme, port):
    for suffix, expected in (("", port), (":2525", 2525)):
        email = read_environment({"EMAIL_URL": f"{scheme}://127.0.0.1{suffix}"}).email
        assert email["EMAIL_PORT"] == expected


def test_rebuilding_the_wrong_folder_says_so_and_makes_no_database_there(manage, tmp_path):
    [line] = manage("rebuild").stderr.splitlines()

    assert line.startswith(f"Dicehop can't rebuild: there is no installation in {tmp_path}.")
    assert not list(tmp_path.glob("*.sqlite3"))
