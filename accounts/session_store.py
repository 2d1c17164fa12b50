"""Django's database sessions, for the `SESSION_ENGINE` setting."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        """Ignore a cookie that we cannot have set: PostgreSQL fails on a NUL."""
        is_ours = session_key and session_key.isascii() and session_key.isalnum()
        super().__init__(session_key if is_ours else None)
