"""A server whose data folder is a small file system of its own, which can really be filled."""

import errno
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.processes import hard_table, programs
from tests.support.processes.servers import DICEHOP, Dicehop

MOUNT = """
mkdir -p "$DICEHOP_DATA_DIR" && mount -t tmpfs -o size=160m tmpfs "$DICEHOP_DATA_DIR" &&
mkdir "$DICEHOP_DATA_DIR/tables" && cp "$0" "$DICEHOP_DATA_DIR/tables" && exec "$@"
"""


class OnSmallDisk(Dicehop):
    """The mount is private to the server, and goes when it does."""

    def __init__(self, *arguments, **variables):
        unshare = [programs.require("unshare", ["unshare"], "util-linux"), "-Urm"]
        if subprocess.run([*unshare, "true"], capture_output=True).returncode:
            pytest.skip("This system does not let a user make a mount namespace.")
        program = (*unshare, "sh", "-c", MOUNT, hard_table.built(), *DICEHOP)
        super().__init__(*arguments, program=program, lend_table=False, **variables)

    def start(self):
        super().start()
        inside = ("nsenter", "-t", str(self.process.pid), "-U", "-m", "--preserve-credentials")
        self.program = (*inside, *DICEHOP)
        return self

    @contextmanager
    def filled(self):
        filler = Path(f"/proc/{self.process.pid}/root{self.data_dir}/filler")
        try:
            with filler.open("wb", buffering=0) as file:
                _fill(file)
                yield
        finally:
            filler.unlink()


def _fill(file):
    try:
        while True:
            file.write(bytes(1 << 20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
