"""The word list of a new installation, which a transactional test may have flushed."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from accounts.models import BlockedWord


def reinstall_words():
    BlockedWord.objects.all().delete()
    migration = import_module("accounts.migrations.0002_blocked_words")
    migration.add_words(apps, SimpleNamespace(connection=connection))
