from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.utils import timezone

from core.data_folder import KEY_NAME
from server.backups.folder import restoring_command
from server.backups.restore import restore


class Command(BaseCommand):
    help = "Load a backup into an empty installation, on SQLite or PostgreSQL."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a file that `dicehop backup` made")
        parser.add_argument(
            "--overwrite", action="store_true", help="replace all that the installation holds"
        )

    def handle(self, *args: Any, file: str, overwrite: bool, **options: Any) -> None:
        restored = restore(Path(file), overwrite=overwrite)
        self.stdout.write(
            f"Restored the backup of {timezone.localtime(restored.seal.made_at):%Y-%m-%d %H:%M}. "
            f"Players: {restored.players:,}. Games: {restored.games:,}."
        )
        if restored.replaced:
            self.stdout.write(f"To undo this, run {restoring_command(restored.replaced)}")
        if restored.is_key_overridden:
            self.stderr.write(
                "DICEHOP_SECRET_KEY is not the backup's key. With it, everyone is logged out: "
                "passwords still work, but guests lose their games. To keep them, unset it "
                f"before starting, or set it to the key now in {settings.DATA_DIR / KEY_NAME}."
            )
