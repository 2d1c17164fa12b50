"""The real settings, kept away from the user's own data folder, database and Redis."""

import atexit
import os
import shutil
import tempfile

from tests.support.processes.servers import clean_environment

_folder = tempfile.mkdtemp(prefix="dicehop-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_environment = clean_environment(DICEHOP_DATA_DIR=_folder, DICEHOP_TIME_ZONE="UTC")
if "TESTS_ON_POSTGRESQL" in os.environ:  # tests/conftest.py starts it, and fills in its port.
    _environment["DATABASE_URL"] = "postgres://dicehop@127.0.0.1:1/postgres"
os.environ.clear()
os.environ.update(_environment)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

if "DATABASE_URL" not in os.environ:
    # A file, because the hub's threads each open a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
