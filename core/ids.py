"""Opaque ids: short enough for a link, and too many to guess."""

import re
import string

from django.utils.crypto import get_random_string

ID_LENGTH = 12
ID_PATTERN = f"[a-z0-9]{{{ID_LENGTH}}}"


def new_id() -> str:
    return get_random_string(ID_LENGTH, string.ascii_lowercase + string.digits)


def is_id(text: str) -> bool:
    """Check text from outside before it reaches a query: PostgreSQL fails on a NUL."""
    return re.fullmatch(ID_PATTERN, text) is not None
