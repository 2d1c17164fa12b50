"""A pytest plugin that chooses which tests run, and on which database."""

import os
from pathlib import Path

import pytest

#: Their tests start real processes, so the quick suite takes only those that are marked `quick`.
SLOW_FOLDERS = [
    Path(__file__).parent / name for name in ("browser", "faults", "processes", "releases")
]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")
    parser.addoption(
        "--postgresql", action="store_true", help="run the in-process tests on PostgreSQL"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    """Tell tests/settings.py, which pytest-django is about to load."""
    if early_config.known_args_namespace.postgresql:
        os.environ["TESTS_ON_POSTGRESQL"] = "true"


def pytest_collection_modifyitems(config, items):
    if config.getoption("postgresql"):
        is_wanted = _uses_the_database
    elif config.getoption("all") or config.args_source is pytest.Config.ArgsSource.ARGS:
        return
    else:
        is_wanted = _is_quick
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def _is_quick(item):
    is_slow = any(map(item.path.is_relative_to, SLOW_FOLDERS))
    return bool(item.get_closest_marker("quick")) or not is_slow


def _uses_the_database(item):
    return bool(
        {"db", "transactional_db"} & {*item.fixturenames} or item.get_closest_marker("django_db")
    )
