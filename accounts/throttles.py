"""Limits on rate: tight for one person, and loose for an address, which may be a whole school.

They are counted in each process's memory, so they hold with Redis down.
"""

import ipaddress
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from math import ceil

import limits
from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import ngettext

from accounts.models import FailedLogin
from accounts.refusal import Refusal

storage = limits.storage.MemoryStorage()
_limiter = limits.strategies.FixedWindowRateLimiter(storage)


@dataclass(frozen=True)
class Asker:
    """`who` is a player's id, or for a visitor who is not one yet, their browser's CSRF cookie."""

    who: str = ""
    address: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Asker":
        who = request.user.pk or request.META.get("CSRF_COOKIE", "")
        return cls(who, request.META.get("REMOTE_ADDR", ""))

    @property
    def network(self) -> str:
        """One IPv6 household has a whole /64 to choose addresses from."""
        with suppress(ValueError):
            ip = ipaddress.IPv6Address(self.address)
            return str(ip.ipv4_mapped or ipaddress.ip_network((ip, 64), strict=False))
        return self.address


class Throttle:
    def __init__(self, name: str, *, each: str | None = None, address: str | None = None) -> None:
        self._name = name
        self.each = limits.parse(each) if each else None
        self.per_address = limits.parse(address) if address else None

    def spend(self, asker: Asker) -> None:
        self.check(asker)
        self.count(asker)

    def check(self, asker: Asker) -> None:
        """Refuse with `rate.limited` if the asker's allowance is used up."""
        for limit, key in self._allowances(asker):
            if not _limiter.test(limit, self._name, key):
                reset_at = _limiter.get_window_stats(limit, self._name, key).reset_time
                raise too_often(reset_at - time.time())

    def count(self, asker: Asker) -> None:
        for limit, key in self._allowances(asker):
            _limiter.hit(limit, self._name, key)

    def _allowances(self, asker: Asker) -> list[tuple[limits.RateLimitItem, str]]:
        pairs = (self.each, asker.who), (self.per_address, asker.network)
        return [(limit, key) for limit, key in pairs if settings.RATE_LIMITS and limit and key]


NEW_GUESTS = Throttle("guests", each="10 per 10 minutes", address="600 per 10 minutes")
SIGN_UPS = Throttle("sign-ups", each="5 per hour", address="300 per hour")
RENAMES = Throttle("renames", each="20 per minute")
RESETS = Throttle("resets", each="3 per hour", address="60 per hour")
WRONG_PASSWORDS = Throttle("logins", address="300 per 15 minutes")
FRESH_DEALS = Throttle("deals", each="60 per minute")
REVIEWS = Throttle("reviews", each="120 per minute")
NEW_ROOMS = Throttle("rooms", each="20 per hour", address="400 per hour")
WRONG_CODES = Throttle("codes", each="10 per minute", address="600 per 10 minutes")
REACTIONS = Throttle("reactions", each="3 per 10 seconds")
REPORTS = Throttle("reports", each="10 per hour", address="200 per hour")

MAX_FAILED_LOGINS = 10
FAILED_LOGINS_LAST = timedelta(minutes=15)


def too_often(seconds: float) -> Refusal:
    minutes = max(1, ceil(seconds / 60))
    message = ngettext(
        "That was too many tries. Wait %(minutes)d minute, then try again.",
        "That was too many tries. Wait %(minutes)d minutes, then try again.",
        minutes,
    )
    return Refusal("rate.limited", message % {"minutes": minutes})


@contextmanager
def login_attempt(username: str, asker: Asker | None = None) -> Iterator[None]:
    """Guard the check of a password, which fails by raising."""
    asker = asker or Asker()
    WRONG_PASSWORDS.check(asker)
    now = timezone.now()
    FailedLogin.objects.filter(at__lte=now - FAILED_LOGINS_LAST).delete()
    earlier = FailedLogin.objects.filter(username_hash=_hashed(username))
    times = list(earlier.order_by("at").values_list("at", flat=True))
    if settings.RATE_LIMITS and len(times) >= MAX_FAILED_LOGINS:
        raise too_often((times[0] + FAILED_LOGINS_LAST - now).total_seconds())

    # Counted before the slow check, or attempts made side by side would all get in under it.
    FailedLogin.objects.create(username_hash=_hashed(username))
    try:
        yield
    except Exception:
        WRONG_PASSWORDS.count(asker)
        raise
    forgive_failed_logins(username)


def forgive_failed_logins(username: str) -> None:
    FailedLogin.objects.filter(username_hash=_hashed(username)).delete()


def _hashed(username: str) -> str:
    return salted_hmac("dicehop.failed-login", username, algorithm="sha256").hexdigest()
