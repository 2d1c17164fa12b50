"""The limit on wrong passwords, which all processes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import FailedLogin
from core.throttles import WRONG_PASSWORDS, Requester, too_often

MAX_FAILED_LOGINS = 10
FAILED_LOGINS_LAST = timedelta(minutes=15)


@contextmanager
def login_attempt(username: str, requester: Requester | None = None) -> Iterator[None]:
    """Throttle a password check. The block counts as a failed login if it raises."""
    requester = requester or Requester()
    WRONG_PASSWORDS.check(requester)
    now = timezone.now()
    FailedLogin.objects.filter(at__lte=now - FAILED_LOGINS_LAST).delete()
    earlier = FailedLogin.objects.filter(username_hash=_hashed(username))
    times = list(earlier.order_by("at").values_list("at", flat=True))
    if settings.RATE_LIMITS and len(times) >= MAX_FAILED_LOGINS:
        raise too_often((times[-MAX_FAILED_LOGINS] + FAILED_LOGINS_LAST - now).total_seconds())

    # Counted before the slow check, or attempts made side by side would all get in under it.
    FailedLogin.objects.create(username_hash=_hashed(username))
    try:
        yield
    except Exception:
        WRONG_PASSWORDS.count(requester)
        raise
    forgive_failed_logins(username)


def forgive_failed_logins(username: str) -> None:
    FailedLogin.objects.filter(username_hash=_hashed(username)).delete()


def _hashed(username: str) -> str:
    return salted_hmac("dicehop.failed-login", username, algorithm="sha256").hexdigest()
