"""The thread that keeps the stock full, by asking a chooser. It sleeps until a seed is taken."""

import atexit
from functools import partial
from threading import Thread
from typing import IO

from django.conf import settings

from games.background import Background
from games.dealing.stock import STOCK, Stock
from games.engine.dice import SEED_BYTES
from games.state.coaches import tables_folder

#: A chooser with nothing to do ends after this long, and gives its memory back.
IDLE_SECONDS = 60


def start_supplying_seeds() -> None:
    if settings.CHOOSE_DEALS:
        chooser = Background("games.dealing.chooser")
        atexit.register(chooser.stop)
        Thread(target=supply, args=[STOCK, chooser], name="seeds", daemon=True).start()


def supply(stock: Stock, chooser: Background) -> None:
    while stock.wanted(wait_seconds=None):
        went_well = chooser.run([tables_folder()], "Choosing deals", partial(_fill, stock))
        if not chooser.pause(went_well=went_well):
            return


def _fill(stock: Stock, requests: IO[str], answers: IO[str]) -> None:
    with requests:
        while mode := stock.wanted(IDLE_SECONDS):
            print(mode, file=requests, flush=True)
            answer = answers.readline().strip()
            if len(answer) != 2 * SEED_BYTES:  # The chooser has died.
                return
            stock.add(mode, bytes.fromhex(answer))
