"""The fault suite at length. It prints the table in docs/hosting.md.

python -m tests.faults [--rounds 9] [--seed 1]
"""

import argparse
import asyncio
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from tests.faults import faults
from tests.faults.trial import Setup, trial_of
from tests.support.processes import hard_table

EVERYWHERE = [faults.server_killed, faults.server_restarted, faults.connections_cut]
WITH_WORKERS = [*EVERYWHERE, faults.worker_killed, *faults.REDIS_FAULTS]
PLANS = {
    Setup(): [*EVERYWHERE, faults.sqlite_locked],
    Setup(small_disk=True): [faults.disk_full],
    Setup(workers=2): [*WITH_WORKERS, faults.sqlite_locked],
    Setup(workers=2, postgres=True): [
        *WITH_WORKERS,
        faults.worker_frozen,
        faults.postgresql_restarted,
    ],
}
LONGEST_FAULT_SECONDS = 2
CALM_SECONDS = 3


async def run(setup, plan, rounds, seed):
    async with trial_of(setup, seed) as trial:
        began = time.monotonic()
        await asyncio.sleep(CALM_SECONDS)
        calm = trial.answer_seconds(began)
        order = trial.luck.sample(plan * rounds, len(plan) * rounds)
        blows = [await trial.strike(fault, LONGEST_FAULT_SECONDS) for fault in order]
        found = await trial.finish()
    print(f"{setup}: {len(blows)} faults, {found}, {dict(trial.troubles)}", flush=True)
    return found, [(blow, calm) for blow in blows]


def run_apart(rounds, seed, setup):
    return asyncio.run(run(setup, PLANS[setup], rounds, seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="of each fault on each set-up")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    hard_table.built()
    with ProcessPoolExecutor(len(PLANS)) as pool:
        trials = list(pool.map(partial(run_apart, options.rounds, options.seed), PLANS))
    audits, by_fault = [], defaultdict(list)
    for found, blows in trials:
        audits.append(found)
        for blow, calm in blows:
            by_fault[blow.fault].append((blow, calm))

    print("\n| Fault | Times | Recovery: median, worst | Meanwhile |\n|---|---|---|---|")
    for name, pairs in sorted(by_fault.items()):
        seconds, meanwhile = [blow.recovery_seconds for blow, _ in pairs], ""
        if pairs[0][0].answer_seconds:
            slowdown = median(blow.answer_seconds / calm for blow, calm in pairs)
            lag = max(blow.catch_up_seconds for blow, _ in pairs)
            meanwhile = f"answers take {slowdown:.1f}× as long; lanes lag up to {lag:.1f} s"
        recovery = f"{median(seconds):.1f} s, {max(seconds):.1f} s"
        print(f"| {name.replace('_', ' ')} | {len(pairs)} | {recovery} | {meanwhile} |")
    for field in ("acknowledged", "lost", "duplicated", "wrong", "results"):
        print(f"{field}: {sum(getattr(found, field) for found in audits):,}")
    raise SystemExit(not all(found.is_clean for found in audits))


if __name__ == "__main__":
    main()
