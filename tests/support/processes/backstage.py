"""Calling functions on a running server's database, in milliseconds and not a process's start."""

import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

import django


@contextmanager
def backstage(server, settings="config.settings"):
    """Yield `call(function, *arguments)`. All three, and the result, must be fit to pickle."""
    environment = server.environment | {"DJANGO_SETTINGS_MODULE": settings}
    with ProcessPoolExecutor(1, get_context("spawn"), _enter, (environment,)) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result(60)


def _enter(environment):
    os.environ.clear()
    os.environ.update(environment)
    django.setup()
