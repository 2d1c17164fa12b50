"""Dicehop, the textbook consumer and Colyseus, under the same load."""

from dataclasses import replace
from typing import NamedTuple

from bench.figures import Figure, Runs, number, print_table, ratio, run_once, take_turns, verdict
from bench.load import Load, Run
from bench.servers import ON_POSTGRESQL, Servers

#: Long enough for the rooms of "whole races" to be at every stage of one.
RACE_SECONDS = 25
SLOWEST_RIVAL_MS = 250
#: How closely the highest rate is found.
STEP = 1.08


def answered(run: Run) -> float:
    return run.report["answered"] / (run.report["due"] or 1)


def cpu_per_move(run: Run) -> float:
    return run.cpu_ms() / (run.report["answered"] or 1)


FIGURES: dict[str, Figure | str] = {
    "rival p50": "rival_p50",
    "rival p99": "rival_p99",
    "CPU per move": cpu_per_move,
    "memory per socket": lambda run: run.kb_per_socket,
}


class Contest(NamedTuple):
    load: Load
    #: The most that each of Dicehop's figures may be, as a multiple of Colyseus's.
    targets: dict[str, float]
    #: Whether to add rows for the textbook consumer, and for Dicehop on PostgreSQL.
    extras: bool = False


CONTESTS = [
    Contest(Load(25, 8), {"rival p50": 0.2, "rival p99": 1}),
    Contest(Load(125, 8), {"CPU per move": 4, "memory per socket": 1.5}, extras=True),
    Contest(
        Load(125, 8, whole_races=True, warm_up=RACE_SECONDS, seconds=30),
        {"rival p50": 0.7, "rival p99": 1},
    ),
    Contest(Load(30, 32), {"rival p50": 1, "rival p99": 1}),
]


def compare(servers: Servers, contests: list[Contest], times: int) -> None:
    rows, verdicts = [], []
    for load, targets, extras in contests:
        # Colyseus's room has no race to start or to finish.
        mid_race = replace(load, whole_races=False, warm_up=min(load.warm_up, Load.warm_up))
        entrants = {"dicehop": ("dicehop", load), "colyseus": ("colyseus", mid_race)}
        if extras:
            entrants |= {name: (name, load) for name in ("textbook", ON_POSTGRESQL)}
        results = dict(zip(entrants, take_turns(servers, [*entrants.values()], times), strict=True))
        rows += [[str(load), name + runs.caveat, *_cells(runs)] for name, runs in results.items()]

        ours, theirs = results["dicehop"], results["colyseus"]
        for name, most in targets.items():
            own, base = ours.median(FIGURES[name]), theirs.median(FIGURES[name])
            met = verdict(own <= most * base and ours.median(answered) == 1)
            verdicts.append([str(load), name, ratio(own, base), f"{most}×", met])

    header = ["Load", "Server", "Answered", "Reply p50 / p99, ms", "Rival p50 / p99, ms"]
    print_table("Side by side", [*header, "CPU per move, ms", "KB per socket"], rows)
    print_table(
        "Against Colyseus", ["Load", "Figure", "Dicehop ÷ Colyseus", "Target", "Met"], verdicts
    )


def _cells(runs: Runs) -> list[str]:
    def pair(name: str) -> str:
        return " / ".join(number(runs.median(f"{name}_{part}")) for part in ("p50", "p99"))

    share = runs.median(answered)
    return [
        "all" if share == 1 else f"{share:.1%}",
        pair("reply"),
        pair("rival"),
        number(runs.median(cpu_per_move)),
        number(runs.median(FIGURES["memory per socket"])),
    ]


def capacity(servers: Servers, starts: dict[str, Load], most_rooms: int, times: int) -> None:
    found = {
        name: _highest(servers, name, load, most_rooms, times) for name, load in starts.items()
    }
    rates = {name: runs[0].load.players if runs else 0 for name, runs in found.items()}
    rows = [
        [name + runs.caveat, f"{rates[name]:,}", number(runs.median("rival_p99")) if runs else "–"]
        for name, runs in found.items()
    ]
    rows.append(["dicehop ÷ textbook (target: 4×)", ratio(rates["dicehop"], rates["textbook"]), ""])
    title = f"The highest rate with all answered and rival p99 under {SLOWEST_RIVAL_MS} ms"
    print_table(title, ["Server", "Moves a second, in rooms of 8", "Rival p99, ms"], rows)


def _keeps_up(runs: Runs) -> bool:
    return runs.median(answered) == 1 and runs.median("rival_p99") < SLOWEST_RIVAL_MS


def _highest(servers: Servers, name: str, start: Load, most_rooms: int, times: int) -> Runs:
    """Close in with single runs, then step down until the median of several holds."""
    good, bad, rooms = 0, most_rooms + 1, start.rooms
    while bad > max(good * STEP, good + 1):
        if _keeps_up(Runs([run_once(servers, name, replace(start, rooms=rooms))])):
            good = rooms
        else:
            bad = rooms
        rooms = max(good + 1, min(good * 3 // 2 or bad // 2, (good + bad) // 2))
    while good:
        [runs] = take_turns(servers, [(name, replace(start, rooms=good))], times)
        if _keeps_up(runs):
            return runs
        good = min(good - 1, int(good / STEP))
    return Runs()
