"""Settings for a real server whose tests log in often. A real hash is slow on purpose."""

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["tests.support.processes.quick_hasher.QuickHasher"]
