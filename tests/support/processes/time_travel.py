"""`dicehop`, with a clock that starts from the instant given as the first argument.

SIGUSR1 moves the clock on by a day.
"""

import signal
import sys
from datetime import datetime, timedelta

import time_machine

from config.cli import main

if __name__ == "__main__":
    traveller = time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))).start()
    signal.signal(signal.SIGUSR1, lambda *_: traveller.shift(timedelta(days=1)))
    main()
