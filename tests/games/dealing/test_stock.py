from datetime import timedelta

import pytest

from core import clock as calendar
from games.actions.deals import create_fresh_deal, get_or_create_daily
from games.dealing.stock import SEEDS_A_MODE, Stock

EASY, BUNNY = "cruncher-easy", "bunny-1"
SEEDS = [bytes([number]) * 32 for number in range(3)]


@pytest.fixture
def stocked(db, clock, monkeypatch):
    monkeypatch.setattr("games.actions.deals.STOCK", stock := Stock([EASY]))
    for seed in SEEDS:
        stock.add(EASY, seed)


def test_a_burst_gets_each_spare_seed_once_and_then_plain_ones_and_leaves_the_daily_its_own(
    stocked,
):
    burst = [create_fresh_deal(EASY).seed for _ in range(5)]
    yesterdays = get_or_create_daily(EASY, calendar.today() - timedelta(days=1)).seed
    todays = get_or_create_daily(EASY, calendar.today()).seed
    assert sorted([*burst[:2], todays]) == SEEDS
    assert len({*burst[2:], yesterdays} - set(SEEDS)) == 4


def test_a_daily_that_exists_and_another_mode_take_nothing_from_the_stock(stocked):
    for _ in range(3):
        get_or_create_daily(EASY, calendar.today())
    assert create_fresh_deal(BUNNY).seed not in SEEDS
    assert create_fresh_deal(EASY).seed in SEEDS


def test_the_mode_with_fewest_seeds_is_wanted_until_all_are_full():
    stock, wanted = Stock([EASY, BUNNY]), []
    while mode := stock.wanted(wait_seconds=0):
        wanted.append(mode)
        stock.add(mode, bytes(32))
    assert wanted == [EASY, BUNNY] * SEEDS_A_MODE
    stock.take(BUNNY)
    assert stock.wanted(wait_seconds=0) == BUNNY
