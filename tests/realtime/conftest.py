from datetime import timedelta

import pytest

from tests.support.sockets import Live


@pytest.fixture
async def live(transactional_db, clock, repeatable_deals, monkeypatch):
    """The application, whose hub sweeps only when a test says so and so hides no lost event."""
    monkeypatch.setattr("realtime.hub.SWEEP_SECONDS", 3600)
    # A jump of the clock would otherwise look like the death of this process.
    monkeypatch.setattr("rooms.actions.presence.LEASE_LIFE", timedelta(days=30))
    live = Live(clock)
    yield live
    await live.close()


@pytest.fixture
async def sam(live):
    return await live.guest("Sam")
