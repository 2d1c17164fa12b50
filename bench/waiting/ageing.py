"""An account with a year of dailies, and with ten years. Also lessons that end together."""

import asyncio
from contextlib import AsyncExitStack, suppress
from time import perf_counter

from websockets import ConnectionClosed

from bench.waiting.crowds import log_in
from bench.waiting.installations import RELEASE_MODES, Class, Installations, Member
from bench.waiting.sites import NOW, PATIENCE_SECONDS, RELEASE, VERSIONS, submit
from bench.waiting.trials import Trial, print_growth, print_harms, trial
from tests.support.processes.scripted import Player

#: Each of the release's takes up to a minute.
SAMPLES = {RELEASE: 1, NOW: 7}
#: A win with quicker moves is held, and so changes fewer statistics.
THINKING_SECONDS = 0.21
MOST_GROWTH = dict.fromkeys(["A winning move", "Merge", "Void", "Restore"], 2.0)
#: The worst game to void, since it has a best time and is in the middle of the longest streak.
_WORST_GAME = """
games = Game.objects.filter(player__username="regular", deal__mode="bunny-1").order_by("began_at")
print(games[games.count() // 2].pk)
"""
#: The server does this by itself, a step a second.
_COUNT_OLD_DAILIES = """
import time
from rooms.actions.days.counting import count_more_days
from rooms.actions.past_wins import count_more_past_wins
while count_more_past_wins() or count_more_days():
    time.sleep(0.1)
"""


def ageing(installations: Installations, sizes: list[int]) -> None:
    everywhere = []
    for database in ("SQLite", "PostgreSQL"):
        trials = []
        for version, games in ((version, games) for version in VERSIONS for games in sizes):
            stored = installations.with_games(games)
            with trial(version, stored, on_postgresql=database != "SQLite") as each:
                _try_old_account(each, installations.school.family)
            trials.append(each)
        names = [f"{games:,} games" for games in sizes]
        print_growth(f"An old account on {database}", names, trials, MOST_GROWTH)
        everywhere += trials
    print_harms("The race beside those jobs, at either size on either database", everywhere)


def lessons(installations: Installations) -> None:
    school, trials = installations.school, []
    for version in VERSIONS:
        with trial(version, school.folder) as each:
            asyncio.run(_end_lessons(each, school.classes))
        trials.append(each)
    print_harms("The race beside lessons that end together", trials)


def _try_old_account(trial: Trial, room: str) -> None:
    site, samples = trial.site, range(SAMPLES[trial.version])
    with site.browser() as regular:
        log_in(regular, "regular")
        trial.time_page("The statistics page", regular, "/stats/bunny-1")
        with_old_dailies = {"The home page": "/", "Its room's results": f"/r/{room}/results"}
        for name, path in with_old_dailies.items():
            trial.time_page(f"{name}, at first", regular, path)
        if trial.version == NOW:
            site.server.python(_COUNT_OLD_DAILIES)
        for name, path in with_old_dailies.items():
            trial.time_page(f"{name}, from then on", regular, path)
        account = Member("", f"sessionid={regular.cookies['sessionid']}")
    asyncio.run(_win_dailies(trial, account))

    for _ in samples:
        with site.browser(asyncio.run(_guest_with_one_move(site.server.url))) as guest:
            log_in(guest, "regular")
            with trial.timing("Merge"):
                guest.get("/account/merge").raise_for_status()
                submit(guest, "/account/merge", bring="yes")

    chosen = {"_selected_action": site.server.python(_WORST_GAME), "reason": "A benchmark"}
    with site.browser() as admin:
        log_in(admin, "admin")
        for job, action in [("Void", "void_games"), ("Restore", "restore")] * len(samples):
            with trial.timing(job):
                submit(admin, "/admin/games/game/", action=action, **chosen)

    # So that it has something to write.
    site.server.python("LeaderboardEntry.objects.filter(mode='bunny-1').update(points=1)")
    with trial.timing("`rebuild`"):
        site.server.manage("rebuild", timeout=PATIENCE_SECONDS)


async def _guest_with_one_move(url: str) -> str:
    async with Player(url) as guest:
        await guest.move(await guest.start("bunny-1"))
    return str(guest.cookie)


async def _win_dailies(trial: Trial, account: Member) -> None:
    one_at_a_time, times = asyncio.Lock(), trial.samples["A winning move"]

    async def win(player: Player, mode: str) -> None:
        game, took = await player.start(mode, "daily", timed=True), 0.0
        while game["status"] == "playing":
            await asyncio.sleep(THINKING_SECONDS)
            async with one_at_a_time:
                await asyncio.sleep(0.02)  # For the writer to be idle again.
                began = perf_counter()
                game = await player.move(game)
                took = perf_counter() - began
        times.append(1000 * took)

    async with AsyncExitStack() as stack:
        players = [await _connect(stack, trial, account) for _ in RELEASE_MODES]
        await asyncio.gather(*map(win, players, RELEASE_MODES))


async def _end_lessons(trial: Trial, classes: list[Class]) -> None:
    async with AsyncExitStack() as stack:
        teachers, pupils = [], []
        for code, teacher, members in classes:
            present = [await _connect(stack, trial, each) for each in (teacher, *members)]
            for player in present:
                await player.join(code)
            teachers.append(present[0])
            pupils += present[1:]
        with trial.timing(f"{len(classes)} lessons end"):
            await asyncio.gather(*(teacher.ask("class.end") for teacher in teachers))
            await asyncio.gather(*map(_until_unseated, pupils))


async def _until_unseated(pupil: Player) -> None:
    """Release 0.1.0 closes the socket as well, and may do that first."""
    with suppress(ConnectionClosed):
        await pupil.until(lambda: pupil.room is None)


async def _connect(stack: AsyncExitStack, trial: Trial, member: Member) -> Player:
    player = Player(trial.site.server.url)
    player.id, player.cookie = member
    await player.connect()
    stack.push_async_callback(player.disconnect)
    return player
