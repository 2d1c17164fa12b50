"""PgBouncer on loopback, lending a connection for one transaction at a time."""

import os
import shutil

from tests.support.processes import programs
from tests.support.processes.servers import Process

SETTINGS = """
[databases]
* = host=127.0.0.1 port={postgres_port}
[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
default_pool_size = {size}
max_client_conn = 1000
"""


class PgBouncer(Process):
    def __init__(self, postgres, size, host="127.0.0.1"):
        self.program, self._postgres_port = programs.pgbouncer(), postgres.port
        super().__init__(host)
        settings = SETTINGS.format(
            postgres_port=postgres.port, host=host, port=self.port, size=size
        )
        (self.folder / "pgbouncer.ini").write_text(settings)
        (self.folder / "users.txt").write_text('"dicehop" ""')
        self.options = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.options["user"] = "nobody"

    def in_front_of(self, url):
        return url.replace(f"127.0.0.1:{self._postgres_port}/", f"{self.address}/")

    def command(self):
        return [self.program, "pgbouncer.ini"]

    def answers(self):
        return self.is_listening()

    def stop(self, by=None):
        """SIGTERM makes newer versions wait for their clients to leave."""
        if self.process:
            self.kill()
