"""Showing that a refusal changed nothing."""

from contextlib import contextmanager

import pytest
from django.apps import apps

from core.refusals import Refusal


def dump_tables():
    """Return every row of every table but the leases, which are renewed whatever players do."""
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values())
        for model in apps.get_models()
        if model._meta.label != "rooms.Lease"
    }


@contextmanager
def refused(code):
    """Require the block to be refused with `code`, and to leave the database as it was."""
    before = dump_tables()
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert dump_tables() == before
