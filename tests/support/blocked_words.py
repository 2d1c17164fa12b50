"""The word filter of a new installation, which a transactional test may have flushed."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from accounts.models import AllowedName, BlockedWord


def reinstall_words():
    BlockedWord.objects.all().delete()
    AllowedName.objects.all().delete()
    editor = SimpleNamespace(connection=connection)
    import_module("accounts.migrations.0002_blocked_words").add_words(apps, editor)
    allow_real_names()
    import_module("accounts.migrations.0007_words_of_more_languages").add_words(apps, editor)


def allow_real_names():
    editor = SimpleNamespace(connection=connection)
    import_module("accounts.migrations.0003_real_names").allow_real_names(apps, editor)
