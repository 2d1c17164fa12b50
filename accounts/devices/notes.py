"""Short-lived notes about a browser, which every process can read and a change of session keeps.

They are rows of the sessions' table, so the cleanup of sessions covers them. Their keys hold a
hyphen, and `SessionStore` ignores a cookie with one, so a note can never be used as a session.
"""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.core import signing
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

_PREFIX = "note-"
_SALT = "dicehop.note"


class Note:
    """A note is found by its subject, which may be secret: only a keyed hash of it is stored."""

    def __init__(self, *subject: object) -> None:
        self._key = _PREFIX + salted_hmac(_SALT, repr(subject), algorithm="sha256").hexdigest()[:32]

    def begin(self, lasts: timedelta) -> bool:
        """Make an empty note, and say whether it is new. Of two who try at once, one succeeds."""
        now = timezone.now()
        try:
            with transaction.atomic():
                Session.objects.filter(expire_date__lte=now, pk__startswith=_PREFIX).delete()
                Session.objects.create(pk=self._key, expire_date=now + lasts)
        except IntegrityError:
            return False
        return True

    def write(self, facts: dict[str, Any]) -> None:
        self._row().update(session_data=signing.dumps(facts, salt=_SALT))

    def read(self) -> dict[str, Any] | None:
        """Return None if there is no such note, and nothing but {} until it has been written."""
        row = self._row().first()
        if row is None:
            return None
        return signing.loads(row.session_data, salt=_SALT) if row.session_data else {}

    def discard(self) -> None:
        self._row().delete()

    def _row(self) -> QuerySet[Session]:
        return Session.objects.filter(pk=self._key, expire_date__gt=timezone.now())
