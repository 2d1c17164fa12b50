"""Times the home, statistics and leaderboard pages on a small and a large installation.

    python -m bench.pages FOLDER [--small 100000] [--large 1000000]

FOLDER keeps the two filled databases, so that only the first run has to make them.
"""

import argparse
import subprocess
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx

from bench.figures import medians_in_turn
from tests.support.processes.servers import DICEHOP, Dicehop, clean_environment

MODE = "bunny-1"
PAGES = [
    "/",
    f"/stats/{MODE}",
    *(f"/boards/{MODE}?board={board}" for board in ("day", "week", "all", "fastest", "streak")),
    f"/boards/{MODE}?board=points",
    f"/boards/{MODE}?board=all&room={{room}}",
]

# The hardest viewer for the boards: a regular whose own row is far down, in a room of thirty.
VIEWER = f"""
from django.db.models import Count
from django.test import Client
from rooms.actions.rooms import create_room
from rooms.actions.seats import join_room
days = LeaderboardEntry.objects.filter(mode={MODE!r}, count__isnull=False)
day = days.latest("day").day
worst = days.filter(day=day, player__on_boards=True).order_by("-count", "player")[:60]
players = Player.objects.filter(pk__in=list(worst.values_list("player", flat=True)))
viewer = min(players.annotate(n=Count("games")), key=lambda player: abs(player.n - 50))
room = Room.objects.of(viewer).first() or create_room(viewer.pk, {MODE!r})
for player in players[:29]:
    join_room(player.pk, room.code)
client = Client()
client.force_login(viewer)
print(client.session.session_key, room.code, day, Player.objects.count(), Move.objects.count())
"""


class Site:
    def __init__(self, stack: ExitStack, folder: Path, games: int) -> None:
        if not folder.exists():
            environment = clean_environment(DICEHOP_DATA_DIR=folder, DICEHOP_TIME_ZONE="UTC")
            subprocess.run([*DICEHOP, "fill", str(games)], env=environment, check=True)  # noqa: S603
        server = stack.enter_context(Dicehop(DICEHOP_DATA_DIR=folder))
        session, self._room, self._day, players, moves = server.python(VIEWER).split()
        print(f"{games:,} games: {int(players):,} players, {int(moves):,} moves")
        self._client = stack.enter_context(
            httpx.Client(base_url=server.url, cookies={"sessionid": session}, trust_env=False)
        )

    def milliseconds_for(self, page: str) -> float:
        path = page.format(room=self._room) + (f"&day={self._day}" if "?" in page else "")
        start = time.perf_counter()
        self._client.get(path).raise_for_status()
        return (time.perf_counter() - start) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--small", type=int, default=100_000)
    parser.add_argument("--large", type=int, default=1_000_000)
    parser.add_argument("--requests", type=int, default=100)
    options = parser.parse_args()

    with ExitStack() as stack:
        sizes = options.small, options.large
        sites = [Site(stack, options.folder.resolve() / str(games), games) for games in sizes]
        print(f"\n| Page | {sizes[0]:,} games | {sizes[1]:,} games | Ratio |\n|---|---|---|---|")
        for page in PAGES:
            timers = [partial(site.milliseconds_for, page) for site in sites]
            small, large = medians_in_turn(timers, options.requests)
            print(f"| `{page}` | {small:.1f} ms | {large:.1f} ms | {large / small:.2f} |")


if __name__ == "__main__":
    main()
