"""A pytest plugin that chooses which tests run, in what order, and on which database."""

import os
from pathlib import Path

import pytest

#: Their tests start real processes, so the quick suite takes only those that are marked `quick`.
SLOW_FOLDERS = [
    Path(__file__).parent / name for name in ("browser", "faults", "processes", "releases")
]

#: What these files test does not turn on the database, so CI runs them on SQLite alone.
SAME_ON_BOTH = ("test_who_may_", "test_real_names", "test_choosing", "test_pages_and_files")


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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    # The short files come last, so that the workers end together. Ordering by name mixes the
    # browsers, which need the cores, with the servers, which leave them idle.
    items.sort(key=lambda item: (not _is_slow(item), item.path.name, item.path))
    if config.getoption("postgresql"):
        is_wanted = _uses_the_database
        for item in items:
            if item.path.name.startswith(SAME_ON_BOTH):
                item.add_marker("thorough")
    elif config.getoption("all") or config.args_source is pytest.Config.ArgsSource.ARGS:
        return
    else:
        is_wanted = _is_quick
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def _is_slow(item):
    return any(map(item.path.is_relative_to, SLOW_FOLDERS))


def _is_quick(item):
    return bool(item.get_closest_marker("quick")) or not _is_slow(item)


def _uses_the_database(item):
    return bool(
        {"db", "transactional_db"} & {*item.fixturenames} or item.get_closest_marker("django_db")
    )
