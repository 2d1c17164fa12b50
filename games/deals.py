"""Dealing: one daily for each mode and day, and fresh deals on demand."""

import secrets
from datetime import date

from games.coach.vetting import is_worth_playing
from games.installation import get_installation
from games.models import Deal
from games.rules.dice import Dice

SEED_BYTES = 32


def daily_number(day: date) -> int:
    # A server moved west on its first day can find itself in the day before.
    return max(1, (day - get_installation().first_day).days + 1)


def daily_deal(mode: str, day: date) -> Deal:
    """Return the day's deal, dealing it if nobody has asked before."""
    deal, _ = Deal.objects.get_or_create(
        mode=mode,
        date=day,
        defaults={"seed": lambda: vetted_seed(mode), "number": lambda: daily_number(day)},
    )
    return deal


def fresh_deal(mode: str) -> Deal:
    return Deal.objects.create(mode=mode, seed=vetted_seed(mode))


def vetted_seed(mode: str) -> bytes:
    while True:
        seed = secrets.token_bytes(SEED_BYTES)
        if is_worth_playing(mode, Dice(seed)):
            return seed
