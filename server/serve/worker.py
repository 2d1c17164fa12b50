"""One worker of `serve --workers`. Its parent has prepared everything, and is listening.

python -m server.serve.worker DESCRIPTOR NETWORK_URL
"""

import os
import signal
import socket
import sys
from threading import Thread


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


def main(descriptor: str, network_url: str) -> None:
    # Ctrl+C reaches the whole process group, and is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_stop_with_parent, daemon=True).start()

    import django
    from django.conf import settings

    django.setup()
    settings.NETWORK_URL = network_url or None

    from server.serve.process import run

    run(socket.socket(fileno=int(descriptor)))


if __name__ == "__main__":
    main(*sys.argv[1:])
