import os
from typing import Any

from server.serve.daphne import BoundedServer  # isort: skip

from daphne.management.commands import runserver

from core.setup_error import SetupError
from server.serve.startup import prepare_database


class Command(runserver.Command):  # type: ignore[misc]
    help = "Serve pages and sockets for development, reloading when the code changes."
    server_cls = BoundedServer

    def check_migrations(self) -> None:
        try:
            prepare_database()
        except SetupError as error:
            self.stderr.write(error.line)
            os._exit(1)  # This is the reloader's thread, which sys.exit would end alone.

    def get_application(self, options: dict[str, Any]) -> Any:
        """Leave static files to the application, which tells the browser not to keep them."""
        return runserver.get_default_application()
