"""Keeping the log short, and free of secrets."""

import logging
import re

from core.refusals import Refusal

#: These addresses let their holder in, and a page that fails is logged by its address.
_SECRET_PATH = re.compile(r"(/setup/|/account/reset/|/c/|/teach/)[^\s'\"]+")


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_PATH.sub(r"\1…", super().format(record))


def is_not_an_outage(record: logging.LogRecord) -> bool:
    """An outage is logged once, where Django and Daphne would log a traceback for every page."""
    cut_a_download = record.exc_info and isinstance(record.exc_info[1], Refusal)
    return not cut_a_download and getattr(record, "status_code", None) != 503
