"""Release 0.1.0, from this repository's history, installed with its own locked dependencies."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

from uv import find_uv_bin

from tests.support.processes.servers import ROOT

COMMIT = "6a523aa"


@cache
def release_program() -> tuple[str, ...]:
    folder = Path(tempfile.mkdtemp(prefix="dicehop-release-"))
    atexit.register(shutil.rmtree, folder)
    environment = os.environ | {"VIRTUAL_ENV": "", "UV_PROJECT_ENVIRONMENT": ".venv"}
    run = partial(subprocess.check_output, cwd=folder, env=environment)
    run(["tar", "-x"], input=run(["git", "-C", ROOT, "archive", COMMIT]))
    options = ["--frozen", "--no-dev", "--compile-bytecode", "--python", sys.executable]
    run([find_uv_bin(), "sync", "--quiet", *options])
    return str(folder / ".venv" / "bin" / "python"), str(folder / "manage.py")
