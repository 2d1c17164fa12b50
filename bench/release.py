"""Release 0.1.0, from this repository's history, installed with its own locked dependencies."""

import os
import subprocess
import sys
from functools import cache

from uv import find_uv_bin

from tests.support.processes.servers import ROOT

COMMIT = "6a523aa"
FOLDER = ROOT / ".release_cache" / COMMIT


@cache
def release_program() -> tuple[str, ...]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    if not (FOLDER / "manage.py").exists():
        files = _run("git", "-C", str(ROOT), "archive", COMMIT)
        _run("tar", "-x", given=files)
    options = ["--frozen", "--no-dev", "--compile-bytecode", "--python", sys.executable]
    _run(find_uv_bin(), "sync", "--quiet", *options)
    return str(FOLDER / ".venv" / "bin" / "python"), str(FOLDER / "manage.py")


def _run(*command: str, given: bytes | None = None) -> bytes:
    environment = os.environ | {"VIRTUAL_ENV": "", "UV_PROJECT_ENVIRONMENT": ".venv"}
    return subprocess.check_output(command, cwd=FOLDER, env=environment, input=given)  # noqa: S603
