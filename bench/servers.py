"""The three servers, each started anew for every run."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.processes.servers import ROOT, Dicehop, Postgres, Process, Redis, wait_for

NODE_FOLDER = ROOT / "bench" / "node"
NODE = NODE_FOLDER / "node_modules" / "node" / "bin" / "node"
ON_POSTGRESQL = "dicehop, 2 workers on PostgreSQL"


@dataclass(frozen=True)
class Target:
    #: Which of the generator's racers it needs.
    protocol: str
    server: Process
    cookies: list[str]
    #: Redis and PostgreSQL, whose CPU time counts too.
    helpers: list[Process]


def family(server: Process) -> list[psutil.Process]:
    parent = psutil.Process(server.pid)
    return [parent, *parent.children(recursive=True)]


class Colyseus(Process):
    def command(self) -> list[object]:
        return [NODE, NODE_FOLDER / "colyseus_server.js", str(self.port)]

    def answers(self) -> bool:
        return bool(self.is_listening())


class Textbook(Dicehop):
    def command(self) -> list[object]:
        place = ["-b", "127.0.0.1", "-p", str(self.port), "-v", "0"]
        return [sys.executable, "-m", "daphne", *place, "bench.textbook:application"]

    def answers(self) -> bool:
        return bool(self.is_listening())


class Servers:
    """Keeps one SQLite installation with its guests, of which each run gets a copy."""

    def __init__(self, folder: Path, guests: int) -> None:
        self._template, self._guests = folder / "template", guests
        with closing(Dicehop(DICEHOP_DATA_DIR=self._template, lend_table=False)) as server:
            server.start().stop()
            self._cookies = new_guests(server, guests)
        shutil.rmtree(self._template / "tables", ignore_errors=True)

    @contextmanager
    def running(self, name: str) -> Iterator[Target]:
        with ExitStack() as stack:
            if name == "colyseus":
                yield Target(name, stack.enter_context(Colyseus()), [], [])
                return
            redis = stack.enter_context(Redis())
            variables = {"REDIS_URL": redis.url, "DICEHOP_RATE_LIMITS": "off"}
            if name == ON_POSTGRESQL:
                postgres = stack.enter_context(Postgres())
                server = Dicehop("--workers", "2", DATABASE_URL=postgres.url(), **variables)
                cookies = new_guests(stack.enter_context(server), self._guests)
                target = Target("dicehop", server, cookies, [redis, postgres])
            else:
                server = (Textbook if name == "textbook" else Dicehop)(**variables)
                shutil.copytree(self._template, server.data_dir)
                target = Target(name, stack.enter_context(server), self._cookies, [redis])
            if target.protocol == "dicehop":
                wait_for(lambda: has_its_table(server), what="the coach's table to be mapped")
            yield target
            if target.protocol == "dicehop" and server.complaints:
                print(*server.complaints[:20], sep="\n", file=sys.stderr)


def new_guests(server: Dicehop, count: int) -> list[str]:
    return list(
        server.python(f"from bench.guests import *; print_new_guests({count})").splitlines()
    )


def has_its_table(server: Dicehop) -> bool:
    """Until then, the table's 64 MB would be taken for the sockets' memory."""
    workers = server.workers() or family(server)
    return all(any(m.path.endswith(".table") for m in each.memory_maps()) for each in workers)
