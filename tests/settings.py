"""The real settings, kept away from the user's own data folder, database and Redis."""

import atexit
import os
import shutil
import tempfile

from tests.support.servers import clean_environment

_folder = tempfile.mkdtemp(prefix="dicehop-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
_environment = clean_environment(DICEHOP_DATA_DIR=_folder, DICEHOP_TIME_ZONE="UTC")
os.environ.clear()
os.environ.update(_environment)

from config.settings import *  # noqa: E402, F403
from config.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, because the hub's threads each open a connection of their own.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
