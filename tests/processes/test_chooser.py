"""The process that chooses seeds, and the thread that asks it for them."""

from threading import Thread

import psutil
import pytest

from games.background import Background
from games.dealing.stock import Stock
from games.dealing.supplier import supply
from games.engine.dice import Dice
from games.registry import MODES
from tests.support.processes.servers import Dicehop, is_alive, wait_for

MODE = "bunny-1"


def choosers(parent=None):
    children = filter(is_alive, psutil.Process(parent).children())
    return [child for child in children if "games.dealing.chooser" in child.cmdline()]


@pytest.fixture
def supplied(monkeypatch):
    """A stock of two seeds and its thread, whose chooser is not starved by other tests."""
    monkeypatch.setattr("games.dealing.stock.SEEDS_A_MODE", 2)
    monkeypatch.setattr("games.background.PAUSE_SECONDS", 0.01)
    monkeypatch.setattr("games.background.LOWEST_PRIORITY", psutil.Process().nice())
    stock, chooser = Stock([MODE]), Background("games.dealing.chooser")
    thread = Thread(target=supply, args=[stock, chooser], daemon=True)
    yield stock, thread
    chooser.stop()
    stock.take(MODE)
    thread.join(10)
    assert not thread.is_alive()


def wait_until_full(stock):
    wait_for(lambda: not stock.wanted(wait_seconds=0), what="a full stock")


def test_a_chooser_ends_when_the_stock_is_full_and_another_replaces_what_is_taken(
    supplied, monkeypatch, caplog
):
    monkeypatch.setattr("games.dealing.supplier.IDLE_SECONDS", 0)
    (stock, thread), seeds = supplied, set()
    thread.start()
    for _ in range(2):
        wait_until_full(stock)
        wait_for(lambda: not choosers(), what="the chooser to end")
        seeds |= {stock.take(MODE, for_todays_daily=True) for _ in range(2)}
    assert len(seeds) == 4
    assert all(len(seed) == 32 and MODES[MODE].is_worth_playing(Dice(seed)) for seed in seeds)
    assert caplog.messages == []


def test_a_chooser_that_is_killed_is_reported_and_replaced(supplied, caplog):
    stock, thread = supplied
    thread.start()
    wait_for(choosers, what="the chooser")[0].kill()
    wait_until_full(stock)
    [complaint] = caplog.messages
    assert complaint.startswith("Choosing deals failed")


def test_a_server_starts_a_chooser_of_the_lowest_priority_and_takes_it_along_when_it_stops():
    with Dicehop(DICEHOP_CHOOSE_DEALS="") as server:
        [chooser] = wait_for(lambda: choosers(server.pid), what="the chooser")
        wait_for(lambda: chooser.nice() == 19, what="its priority to be lowered")
        server.stop()
        assert not is_alive(chooser)
        assert server.complaints == []
