"""How long the ready-made matches take, and how long anyone waits, in real time on a real server.

The racers are scripts that think and blunder as the bots do, each at a pace of their own.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random
from statistics import median, quantiles
from typing import Any, NamedTuple

import msgspec
from django.conf import settings

from bench.figures import print_table
from games.coach.bots import SKILLS, Skill
from games.ready_made import FOR_A_CLASS, FOR_FRIENDS, ReadyMade
from games.registry import MODES, parse_move
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop
from tests.support.strategy import good_move

LONGEST_WAIT_SECONDS = 600


class Racer(NamedTuple):
    skill: Skill
    levels: Sequence[str] = ()


class Company(NamedTuple):
    name: str
    racers: Sequence[Racer]
    matches: Sequence[ReadyMade]
    is_class: bool = False


_SLOW, _STEADY, _QUICK = SKILLS[1], SKILLS[2], Skill(blunders=0.03, slowness=1)
COMPANIES = [
    Company("Four friends", [*map(Racer, [_QUICK, _STEADY, _STEADY, _SLOW])], FOR_FRIENDS),
    Company(
        "A child on Starter, a parent on Hard",
        [
            Racer(Skill(0.15, 2.2), ["cruncher-starter", "bunny-1"]),
            Racer(_STEADY, ["cruncher-hard"]),
        ],
        FOR_FRIENDS[:1],
    ),
    Company(
        "A class of 12",
        [Racer(Skill(0.05 + n / 55, 1.3 + n / 6.5)) for n in range(12)],
        FOR_A_CLASS,
        is_class=True,
    ),
]
IN_A_HURRY = Company(
    "Two who never think", [Racer(Skill(0, 0))] * 2, [ReadyMade("Two races", ["bunny-1"] * 2, 1)]
)


class Played(NamedTuple):
    seconds: float
    #: From the end of each game until the end of its race. None if the race cut the game off.
    waits: list[float | None]
    #: The first racer's place in the match.
    first_racers_place: int


async def _race(player: Player, skill: Skill, luck: Random) -> float | None:
    game = await player.race_game()
    reference = MODES[game["mode"]].reference

    def is_over() -> bool:
        return bool(player.room and player.room["phase"] == "finished")

    while game["status"] == "playing":
        with suppress(TimeoutError):
            await player.until(is_over, reference.seconds * skill.slowness * luck.uniform(0.6, 1.4))
            return None
        move = parse_move(good_move(game))
        if luck.random() < skill.blunders:
            move = reference.blunder(move, luck)
        game = await player.move(game, msgspec.to_builtins(move))
    ended = time.monotonic()
    await player.until(is_over, LONGEST_WAIT_SECONDS)
    return time.monotonic() - ended


async def _play(url: str, company: Company, match: ReadyMade, luck: Random) -> Played:
    async with AsyncExitStack() as stack:
        host, *players = [
            await stack.enter_async_context(Player(url)) for _ in range(len(company.racers) + 1)
        ]
        code = await host.create("cruncher-easy", watch=True, **{"class": company.is_class})
        for player, racer in zip(players, company.racers, strict=True):
            await player.join(code)
            for mode in racer.levels:
                await host.ask("room.level", player=player.id, mode=mode)
        began, waits = time.monotonic(), []
        await host.ask("match.start", modes=match.modes, minutes=match.minutes)
        for _mode in match.modes:
            skills = (racer.skill for racer in company.racers)
            waits += await asyncio.gather(*map(partial(_race, luck=luck), players, skills))
        await host.until(lambda: host.room["match"]["over"])
        places = {score["player"]: score["place"] for score in host.room["match"]["scores"]}
        return Played(time.monotonic() - began, waits, places[players[0].id])


def _clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _row(company: Company, match: ReadyMade, played: Sequence[Played]) -> list[str]:
    times = [each.seconds for each in played]
    waits = [wait for each in played for wait in each.waits]
    finished = [wait for wait in waits if wait is not None]
    return [
        company.name,
        str(match.name),
        f"{_clock(median(times))} ({_clock(min(times))}–{_clock(max(times))})",
        f"{median(finished):.0f} s, {quantiles(finished, n=10)[-1]:.0f} s",
        f"{waits.count(None) / len(waits):.0%}",
        f"{Counter(each.first_racers_place for each in played)[1]} of {len(played)}",
    ]


def matches(rooms: int, companies: Sequence[Company] = COMPANIES) -> None:
    """Every match is played at once, by `rooms` rooms that start a second apart."""
    if not settings.configured:
        settings.configure(USE_I18N=False)
    trials = [(company, match) for company in companies for match in company.matches]

    async def play_all(url: str) -> list[Any]:
        async def play(index: int) -> Played:
            await asyncio.sleep(index)
            return await _play(url, *trials[index % len(trials)], Random(index))  # noqa: S311

        return await asyncio.gather(*map(play, range(rooms * len(trials))))

    with Dicehop(DICEHOP_RATE_LIMITS="off", DICEHOP_CHOOSE_DEALS="on") as server:
        played = asyncio.run(play_all(server.url))
    header = ["Who", "Match", "Took", "Wait: median, 90th", "Cut off", "The first racer won"]
    rows = [_row(*trial, played[index :: len(trials)]) for index, trial in enumerate(trials)]
    print_table("Ready-made matches", header, rows)
