"""Limits on rate: tight for one person, and loose for an address, which may be a whole school.

They are counted in each process's memory, so they hold with Redis down.
"""

import ipaddress
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

import limits
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.refusals import Code, Refusal

storage = limits.storage.MemoryStorage()
_limiter = limits.strategies.FixedWindowRateLimiter(storage)

#: A socket's allowance. It is far above any person, who makes a few moves a second at most.
REQUESTS_PER_SECOND = 50
BURST = 250
#: A socket that is this far past its allowance is not listening to the refusals.
OVERDRAFT = 250


@dataclass(frozen=True)
class Requester:
    """`who` is a player's id, or for a visitor who is not one yet, their browser's CSRF cookie."""

    who: str = ""
    address: str = ""

    @classmethod
    def of(cls, request: HttpRequest) -> "Requester":
        who = request.user.pk or request.META.get("CSRF_COOKIE", "")
        return cls(who, request.META.get("REMOTE_ADDR", ""))

    @classmethod
    def of_browser(cls, request: HttpRequest) -> "Requester":
        """For what changes who the player is."""
        return cls(request.META.get("CSRF_COOKIE", ""), request.META.get("REMOTE_ADDR", ""))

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
        self.each = limits.parse_many(each) if each else []
        self.per_address = limits.parse(address) if address else None

    def spend(self, requester: Requester) -> None:
        self.check(requester)
        self.count(requester)

    def check(self, requester: Requester) -> None:
        """Refuse with `rate.limited` if the requester's allowance is used up."""
        resets = [
            _limiter.get_window_stats(limit, self._name, key).reset_time
            for limit, key in self._allowances(requester)
            if not _limiter.test(limit, self._name, key)
        ]
        if resets:
            raise too_often(max(resets) - time.time())

    def count(self, requester: Requester) -> None:
        for limit, key in self._allowances(requester):
            _limiter.hit(limit, self._name, key)

    def _allowances(self, requester: Requester) -> list[tuple[limits.RateLimitItem, str]]:
        own = [(limit, requester.who) for limit in self.each]
        pairs = [*own, (self.per_address, requester.network)]
        return [(limit, key) for limit, key in pairs if settings.RATE_LIMITS and limit and key]


NEW_GUESTS = Throttle("guests", each="10 per 10 minutes", address="600 per 10 minutes")
SIGN_UPS = Throttle("sign-ups", each="5 per hour", address="300 per hour")
RENAMES = Throttle("renames", each="20 per minute")
RESETS = Throttle("resets", each="3 per hour", address="60 per hour")
WRONG_PASSWORDS = Throttle("logins", address="300 per 15 minutes")
FRESH_DEALS = Throttle("deals", each="60 per minute; 2000 per day")
REVIEWS = Throttle("reviews", each="120 per minute")
NEW_ROOMS = Throttle("rooms", each="20 per hour", address="400 per hour")
WRONG_CODES = Throttle("codes", each="10 per minute", address="600 per 10 minutes")
WRONG_CARDS = Throttle("cards", each="10 per 10 minutes", address="300 per 10 minutes")
TAPS = Throttle("taps", each="20 per minute", address="1200 per 10 minutes")
REACTIONS = Throttle("reactions", each="3 per 10 seconds")
REPORTS = Throttle("reports", each="10 per hour", address="200 per hour")


def too_often(seconds: float) -> Refusal:
    message = _("That was too many tries. Wait %(time)s, then try again.")
    return Refusal(Code.RATE_LIMITED, message % {"time": wait_in_words(seconds)})


def wait_in_words(seconds: float) -> str:
    """Round up, so that the wait is enough, in a unit small enough not to add half as much."""
    if (count := max(1, ceil(seconds))) < 120 and count != 60:
        words = ngettext("%(count)d second", "%(count)d seconds", count)
    elif (count := ceil(seconds / 60)) < 120:
        words = ngettext("%(count)d minute", "%(count)d minutes", count)
    else:
        count = ceil(seconds / 3600)
        words = ngettext("%(count)d hour", "%(count)d hours", count)
    return words % {"count": count}


class Pace(Enum):
    FINE = auto()
    TOO_FAST = auto()
    FLOODING = auto()


class TokenBucket:
    """How fast one socket may send requests. It can go into debt."""

    __slots__ = ("_checked_at", "_tokens")

    def __init__(self) -> None:
        self._tokens = float(BURST)
        self._checked_at = time.monotonic()

    def spend(self) -> Pace:
        if not settings.RATE_LIMITS:
            return Pace.FINE
        now = time.monotonic()
        earned = (now - self._checked_at) * REQUESTS_PER_SECOND
        self._tokens, self._checked_at = min(BURST, self._tokens + earned) - 1, now
        if self._tokens >= 0:
            return Pace.FINE
        return Pace.TOO_FAST if self._tokens > -OVERDRAFT else Pace.FLOODING
