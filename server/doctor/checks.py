"""Every check, in order."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from server.doctor.address import ADDRESS, check_address
from server.doctor.clocks import check_clock
from server.doctor.findings import Finding
from server.doctor.services import check_database, check_redis, check_running_server, check_server
from server.doctor.storage import check_backups, check_disk, check_folder

#: How long a page waits for the visit to DICEHOP_URL, and for how long a later page may show it.
PAGE_WAIT_SECONDS = 2
FRESH_SECONDS = 60


def examine() -> Iterator[Finding]:
    yield from _examine_here(in_depth=True)
    yield check_server()
    yield from check_address()


def _examine_here(*, in_depth: bool) -> Iterator[Finding]:
    yield check_folder()
    yield check_database(in_depth=in_depth)
    yield check_redis()
    yield check_clock()
    yield check_disk()
    yield check_backups()


class PageExaminer:
    """The same checks, for a page of the very server that they visit, so none may take long."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "doctor")
        self._unshown: tuple[float, Future[list[Finding]]] | None = None

    def examine(self) -> list[Finding]:
        began, visit = self._unshown or (0, None)
        if visit is None or (visit.done() and time.monotonic() > began + FRESH_SECONDS):
            began, visit = time.monotonic(), self._thread.submit(check_address)
        self._unshown = began, visit
        findings = [*_examine_here(in_depth=False), check_running_server()]
        try:
            findings += visit.result(PAGE_WAIT_SECONDS)
        except TimeoutError:
            return [*findings, ADDRESS.note("It is slow to answer. Load this page again soon.")]
        self._unshown = None
        return findings
