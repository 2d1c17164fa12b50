"""Starts and replaces the workers that share one listening socket. Only this part needs POSIX."""

import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from prometheus_client import multiprocess

from core.setup_error import SetupError
from server.serve.shutdown import STOP_SECONDS

logger = logging.getLogger(__name__)

MOST_WORKERS = 64
POLL_SECONDS = 0.1
#: A worker that dies as it starts is not replaced more often than this.
RESPAWN_SECONDS = 1


def check_workers(count: int) -> None:
    if count > 1 and os.name != "posix":
        raise SetupError("--workers above 1 needs Linux, macOS or another POSIX system.")
    if count > 1 and not settings.REDIS_URL:
        raise SetupError(
            "--workers above 1 needs REDIS_URL, like redis://localhost:6379, "
            "to carry moves between the workers."
        )


class Worker:
    """Its standard input is a pipe from this process, and it stops when that closes."""

    def __init__(self, listener: socket.socket, environment: dict[str, str]) -> None:
        arguments = [str(listener.fileno()), settings.NETWORK_URL or ""]
        self.born = time.monotonic()
        self.process = subprocess.Popen(  # noqa: S603 - our own interpreter and module
            [sys.executable, "-P", "-m", "server.serve.worker", *arguments],
            stdin=subprocess.PIPE,
            pass_fds=[listener.fileno()],
            env=environment,
        )

    def is_due_for_replacement(self) -> bool:
        return self.process.poll() is not None and time.monotonic() > self.born + RESPAWN_SECONDS

    def dismiss(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()


def supervise(listener: socket.socket, count: int) -> None:
    """Keep `count` workers alive until SIGTERM or Ctrl+C, then let them drain."""
    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda caught, _frame: stops.append(caught))
    metrics = _empty_metrics_folder(listener)
    environment = os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(metrics)}

    workers = [Worker(listener, environment) for _ in range(count)]
    while not stops:
        for index, worker in enumerate(workers):
            if worker.is_due_for_replacement() and not stops:
                logger.warning("A worker died (%s), and is being replaced.", _cause(worker))
                worker.dismiss()
                multiprocess.mark_process_dead(worker.process.pid, str(metrics))  # type: ignore[no-untyped-call]
                workers[index] = Worker(listener, environment)
        time.sleep(POLL_SECONDS)

    listener.close()
    for worker in workers:
        worker.dismiss()
    deadline = time.monotonic() + STOP_SECONDS
    for worker in workers:
        with suppress(subprocess.TimeoutExpired):
            worker.process.wait(max(0, deadline - time.monotonic()))
        worker.process.kill()
        worker.process.wait()
    shutil.rmtree(metrics, ignore_errors=True)


def _cause(worker: Worker) -> str:
    code = worker.process.returncode
    return f"signal {-code}" if code < 0 else f"exit status {code}"


def _empty_metrics_folder(listener: socket.socket) -> Path:
    """Named for the address, since two servers may share a data folder."""
    host, port = listener.getsockname()[:2]
    folder = Path(settings.DATA_DIR) / "metrics" / f"{host}-{port}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
