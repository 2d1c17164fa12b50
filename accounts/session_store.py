"""Django's database sessions, for the `SESSION_ENGINE` setting."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError

from core.db.outages import OUTAGES


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        """Ignore a cookie that we cannot have set: PostgreSQL fails on a NUL."""
        is_ours = session_key and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_ours else None)

    def save(self, must_create: bool = False) -> None:
        """Django takes any failure for a session that was deleted, and answers with a 400."""
        try:
            super().save(must_create)
        except UpdateError as error:
            if not isinstance(error.__context__, OUTAGES):
                raise
            if self.modified:  # Otherwise only the expiry was being renewed, and that can wait.
                raise error.__context__ from None
