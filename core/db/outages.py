"""What players and the host are told while the database fails."""

import logging
import time

from django import db
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal

logger = logging.getLogger(__name__)

#: InternalError is what a PostgreSQL that has become a read-only standby answers a write with.
OUTAGES = (db.OperationalError, db.InterfaceError, db.InternalError)
#: Failures this close together are one outage, which is logged once.
SAME_OUTAGE_SECONDS = 30

_last_failure = -float("inf")


class Unavailable(Refusal):
    """The one refusal whose outcome is unknown: the commit may or may not have happened."""

    def __init__(self) -> None:
        super().__init__(
            Code.SERVER_UNAVAILABLE, _("The server can't save just now. Try again in a moment.")
        )


def note_outage(error: BaseException) -> None:
    global _last_failure
    previous, _last_failure = _last_failure, time.monotonic()
    if _last_failure - previous > SAME_OUTAGE_SECONDS:
        logger.error("The database is not answering: %s", " ".join(str(error).split()))
