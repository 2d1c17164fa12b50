import random
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from games.models import Deal
from stats.actions.sample_data import Filler


class Command(BaseCommand):
    help = "Fill an empty installation with made-up players and their games."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", type=int, help="how many games to make")

    def handle(self, *args: Any, games: int, **options: Any) -> None:
        # Asked first: only `serve` may upgrade an installation, since it keeps a copy.
        if Deal._meta.db_table in connection.introspection.table_names() and Deal.objects.exists():
            raise CommandError(
                "This installation has real play. Point DICEHOP_DATA_DIR at a new folder."
            )
        call_command("migrate", interactive=False, verbosity=0)
        for made in Filler(random.Random(games)).fill(games):  # noqa: S311 - nothing is secret
            self.stdout.write(f"{made:,} of {games:,} games")
