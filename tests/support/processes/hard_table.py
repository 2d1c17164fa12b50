"""Hard's solved table, built once and kept between runs, so that no test server has to build it."""

import hashlib
import shutil
from functools import cache
from pathlib import Path

from games.tables.builder import build

MODE = "cruncher-hard"
ROOT = Path(__file__).resolve().parents[3]
#: What decides the table's bytes. A change to any of it has the table built again.
SOURCES = ["games/cruncher/*.py", "games/engine/*.py", "games/tables/*.py", "uv.lock"]


@cache
def folder():
    paths = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in paths))
    path = ROOT / ".tables_cache" / digest.hexdigest()[:16]
    path.mkdir(parents=True, exist_ok=True)
    for outdated in set(path.parent.iterdir()) - {path}:
        shutil.rmtree(outdated, ignore_errors=True)
    return path


@cache
def built():
    build(folder(), MODE)
    return folder() / f"{MODE}.table"


def lend_to(data_dir):
    """Put the table where a server looks for it. Never write to it: it is a link."""
    path = Path(data_dir) / "tables" / built().name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(built())
    return path
