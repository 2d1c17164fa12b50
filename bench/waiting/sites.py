"""The release or this code, serving a copy of an installation, and its CPU and memory."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from bench.load import cpu_seconds
from bench.release import release_program
from bench.servers import family, has_its_table
from tests.support.processes.servers import DICEHOP, HTTP, Dicehop, Postgres, wait_for

RELEASE, NOW = "0.1.0", "now"
VERSIONS = [RELEASE, NOW]
PATIENCE_SECONDS = 1200


@dataclass(frozen=True)
class Site:
    server: Dicehop

    def cpu_ms(self) -> float:
        return 1000 * cpu_seconds(family(self.server))

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in family(self.server)) / 1e6)

    def browser(self, cookie: str = "") -> httpx.Client:
        """`cookie` is a Cookie header."""
        cookies = dict(pair.split("=") for pair in cookie.split("; ") if pair)
        jar = httpx.Cookies()
        for name, value in cookies.items():
            jar.set(name, value, domain="127.0.0.1")
        options = HTTP | {"timeout": PATIENCE_SECONDS}
        return httpx.Client(base_url=self.server.url, cookies=jar, **options)  # type: ignore[arg-type]


def server_of(version: str, **variables: object) -> Dicehop:
    program = release_program() if version == RELEASE else DICEHOP
    return Dicehop(program=program, first_start=True, DICEHOP_RATE_LIMITS="off", **variables)


@contextmanager
def serving(version: str, stored: Path, *, on_postgresql: bool = False) -> Iterator[Site]:
    """`stored` is a data folder of the release's, which this code migrates as a host's would be."""
    with ExitStack() as stack:
        variables = {"DATABASE_URL": stack.enter_context(Postgres()).url()} if on_postgresql else {}
        server = stack.enter_context(closing(server_of(version, **variables)))
        if on_postgresql:
            server.manage("restore", _backup_of(stored), timeout=PATIENCE_SECONDS)
        else:
            shutil.copytree(stored, server.data_dir, symlinks=True)
            server.manage("migrate", timeout=PATIENCE_SECONDS)
        server.start()
        wait_for(lambda: has_its_table(server), what="the coach's table to be mapped")
        yield Site(server)


def _backup_of(stored: Path) -> Path:
    backup = stored.with_suffix(".backup")
    if not backup.exists():
        with closing(server_of(RELEASE, DICEHOP_DATA_DIR=stored)) as server:
            server.manage("backup", backup, timeout=PATIENCE_SECONDS)
    return backup


def submit(browser: httpx.Client, path: str, **fields: object) -> httpx.Response:
    if "csrftoken" not in browser.cookies:
        browser.get("/account/login")
    answer = browser.post(path, data=fields, headers={"X-CSRFToken": browser.cookies["csrftoken"]})
    if not answer.is_redirect:
        raise httpx.HTTPError(f"The form at {path} was answered {answer.status_code}.")
    return answer


def milliseconds_of(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return 1000 * (time.perf_counter() - began)
