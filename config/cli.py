"""The `dicehop` command, which is `python manage.py` by another name."""

import os
import signal
import sys
from importlib import import_module

import django
from django.core.management import execute_from_command_line

from config.environment import SetupError


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    command = sys.argv[1:2]
    if command == ["runserver"]:
        os.environ.setdefault("DICEHOP_DEBUG", "on")
    elif command == ["serve"]:
        os.environ["DICEHOP_DEBUG"] = "off"
    try:
        import_module("config.settings")
        if command == ["createsuperuser"]:  # It may well come before the first `serve`.
            django.setup()
            import_module("config.server.preparing").prepare_database()
        execute_from_command_line()
    except SetupError as error:
        sys.exit(error.line)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
