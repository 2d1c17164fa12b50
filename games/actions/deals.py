"""Dealing: one daily for each mode and day, and fresh deals on demand."""

import secrets
from datetime import date

from games.engine.dice import Dice
from games.models import Deal
from games.registry import MODES
from games.state.dailies import daily_number

SEED_BYTES = 32


def get_or_create_daily(mode: str, day: date) -> Deal:
    """Return the day's deal, dealing it if nobody has asked before."""
    deal, _ = Deal.objects.get_or_create(
        mode=mode,
        date=day,
        defaults={"seed": lambda: vetted_seed(mode), "number": lambda: daily_number(day)},
    )
    return deal


def create_fresh_deal(mode: str) -> Deal:
    return Deal.objects.create(mode=mode, seed=vetted_seed(mode))


def vetted_seed(mode: str) -> bytes:
    while True:
        seed = secrets.token_bytes(SEED_BYTES)
        if MODES[mode].is_worth_playing(Dice(seed)):
            return seed
