"""The `dicehop` command, which is `python manage.py` by another name."""

import os
import sys
from importlib import import_module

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
        execute_from_command_line()
    except SetupError as error:
        sys.exit(f"Dicehop can't start: {error}")
