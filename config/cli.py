"""The `dicehop` command, which is `python manage.py` by another name."""

import os
import signal
import sys
from importlib import import_module
from importlib.metadata import version
from io import TextIOWrapper

import django
from django.core.management import execute_from_command_line

from core.setup_error import SetupError
from server.doctor.findings import Topic, sentence

#: What an error says that Dicehop can't do. For other commands, it can't start.
_TASKS = {
    "backup": "back up",
    "card": "give a card",
    "restore": "restore",
    "createsuperuser": "make an administrator",
    "changepassword": "change a password",
    "rebuild": "rebuild",
}
_NEED_THE_DATABASE = (["card"], ["createsuperuser"], ["changepassword"], ["rebuild"])


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if isinstance(sys.stdout, TextIOWrapper):  # Windows writes a file in a code page of its own.
        sys.stdout.reconfigure(errors="replace")
    command = sys.argv[1:2]
    if command in (["--version"], ["version"]):  # Django would give its own.
        sys.stdout.write(f"Dicehop {version('dicehop')}\n")
        return
    if command == ["runserver"]:
        os.environ.setdefault("DICEHOP_DEBUG", "on")
    elif command == ["serve"]:
        os.environ["DICEHOP_DEBUG"] = "off"
    task = _TASKS.get(command[0]) if command else None
    if command in (["backup"], ["restore"]):  # Unwinding clears their drafts away.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        import_module("config.settings")
        if command in _NEED_THE_DATABASE and not {"-h", "--help"} & {*sys.argv}:
            _see_to_database(*command)
        execute_from_command_line(["dicehop", *sys.argv[1:]])
    except SetupError as error:
        if command == ["doctor"]:  # No other check can run without settings and a data folder.
            sys.stdout.write(f"{Topic('Settings').fail(sentence(error)).line}\n")
            sys.exit(1)
        sys.exit(f"Dicehop can't {task}: {error}" if task else error.line)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _see_to_database(command: str) -> None:
    django.setup()
    from server.serve import startup  # It imports models.

    if command == "createsuperuser":  # It may well come before the first `serve`.
        startup.prepare_database(is_serving=False)
    else:
        startup.require_current_database()
