"""Hard's solved table, built once for a whole run, so that no test server has to build it."""

import atexit
import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

from games.coach.builder import build

MODE = "cruncher-hard"
#: In the environment, so that pytest's workers share the folder of the process that started them.
if "TESTS_TABLES_FOLDER" not in os.environ:
    os.environ["TESTS_TABLES_FOLDER"] = tempfile.mkdtemp(prefix="dicehop-tests-")
    atexit.register(shutil.rmtree, os.environ["TESTS_TABLES_FOLDER"], ignore_errors=True)


def folder():
    return Path(os.environ["TESTS_TABLES_FOLDER"])


@cache
def built():
    build(folder(), MODE)
    return folder() / f"{MODE}.table"


def lend_to(data_dir):
    """Put the table where a server looks for it. Never write to it: it is a link."""
    path = Path(data_dir) / "tables" / built().name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.hardlink_to(built())
    return path
