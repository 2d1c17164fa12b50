import ipaddress
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connections

from config.environment import SetupError
from config.server import network
from config.server.banner import banner
from config.server.preparing import collect_static_files, prepare_database


class Command(BaseCommand):
    help = "Set up whatever is missing, then serve pages, static files and sockets."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default=network.ALL_INTERFACES, help="address to listen on (default: all)"
        )
        parser.add_argument("--port", default="8000", help="port to listen on (default: 8000)")

    def handle(self, *args: Any, host: str, port: str, **options: Any) -> None:
        if not (port.isdecimal() and int(port) <= 65535):
            raise SetupError("--port must be a number from 0 to 65535.")
        network.raise_open_file_limit()
        listener = network.listen(host, int(port))
        prepare_database()
        collect_static_files()

        address, number = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        local_url = None
        if bound.is_unspecified or bound.is_loopback:
            local_url = network.url_for(address if bound.is_loopback else "localhost", number)
        network_urls = network.urls_of(listener)
        settings.NETWORK_URL = network_urls[0] if network_urls else None
        greeting = banner(local_url, network_urls, sys.stdout.encoding)
        connections.close_all()

        def greet() -> None:
            self.stdout.write(greeting)
            self.stdout.flush()

        # Imported late: one installs an event loop, the other indexes the collected files.
        from config.server.daphne import BoundedServer  # isort: skip
        from config.asgi import application

        BoundedServer(application, listener, greet).run()
