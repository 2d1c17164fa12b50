"""Three servers behind nginx, each in a network namespace, and one of them cut off in mid-race.

    unshare --net python -m tests.faults.machines

They share one Redis, and one PostgreSQL behind PgBouncer. The namespace that this runs in stands
for their network, so nothing of the machine's own is touched. It prints what it found as JSON.
"""

import asyncio
import json
import subprocess
import sys
import time
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from random import Random

import psutil

from tests.faults.trial import ROOMS, Trial
from tests.faults.wire import Wire
from tests.support.processes.nginx import Nginx
from tests.support.processes.pgbouncer import PgBouncer
from tests.support.processes.servers import Dicehop, Postgres, Redis, wait_for

MACHINES = 3
SERVICES = "10.77.0.1"
KEY = "the key of a throwaway installation, which guards nothing at all"


def ip(command, inside=()):
    subprocess.run([*inside, "ip", *command.split()], check=True)


class Machine(Dicehop):
    """`dicehop serve` in a namespace of its own, at the end of a virtual cable."""

    def __init__(self, number, **variables):
        super().__init__(**variables)
        self.host, gateway, self._cable = f"10.77.{number}.2", f"10.77.{number}.1", f"end{number}"
        # The namespace lasts as long as this process, which ends when ours does.
        self._holder = subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE)
        namespace = f"/proc/{self._holder.pid}/ns/net"
        wait_for(lambda: not Path(namespace).samefile("/proc/self/ns/net"))
        self._inside = ("nsenter", f"--net={namespace}")
        ip(f"link add {self._cable} type veth peer name eth0 netns {self._holder.pid}")
        ip(f"address add {gateway}/24 dev {self._cable}")
        ip(f"link set {self._cable} up")
        for command in (f"address add {self.host}/24 dev eth0", "link set eth0 up"):
            ip(command, self._inside)
        ip(f"route add default via {gateway}", self._inside)

    def command(self):
        return [*self._inside, *super().command()]

    def close(self):
        super().close()
        self._holder.communicate()

    @contextmanager
    def cut_off(self):
        """Every packet is dropped, both ways, so neither end is told that anything has closed."""
        self._shape("add", "root", "pfifo", "limit", "0")
        yield
        self._shape("delete", "root")

    def _shape(self, verb, *queue):
        for inside, device in ((), self._cable), (self._inside, "eth0"):
            subprocess.run([*inside, "tc", "qdisc", verb, "dev", device, *queue], check=True)


async def cut_one_off():
    trial = Trial(seed=0)
    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        pooler = stack.enter_context(PgBouncer(postgres, size=10, host=SERVICES))
        variables = {
            "DATABASE_URL": pooler.in_front_of(postgres.url()),
            "REDIS_URL": stack.enter_context(Redis(host=SERVICES)).url,
            "DICEHOP_SECRET_KEY": KEY,
            "DICEHOP_RATE_LIMITS": "off",
        }
        machines = [
            stack.enter_context(closing(Machine(number + 1, **variables))).launch()
            for number in range(MACHINES)
        ]
        victim, *_, trial.server = (machine.wait_until_ready() for machine in machines)
        proxy = stack.enter_context(Nginx("dice.test", *(each.address for each in machines)))
        trial.wire = await stack.enter_async_context(Wire(proxy.port, Random(0), proxy.trust))
        for mode in ROOMS:
            await trial.open_room(stack, mode)
        await stack.enter_async_context(trial.playing())
        await trial.next_phase("racing")

        with victim.cut_off():
            began = time.monotonic()
            recovery = await trial.everyone_moves()
            stranded = [racer for racer in trial.racers if racer.troubles]
            others = [a for r in trial.racers if r not in stranded for a in r.acknowledged]
            waits = [each.answered_at - each.sent_at for each in others if each.answered_at > began]
            found = await trial.finish()
        await asyncio.to_thread(victim.wait_until_ready)
        return asdict(found) | {
            "racers": len(trial.racers),
            "racers_cut_off": len(stranded),
            "seconds_until_all_moved": round(recovery, 1),
            "longest_wait_of_the_others": round(max(waits), 1),
            "tracebacks": [each.log for each in machines if "Traceback" in each.log],
        }


def main():
    if set(psutil.net_if_addrs()) - {"lo"}:
        sys.exit("Run this in a network namespace of its own: put `unshare --net` before it.")
    ip("link set lo up")
    ip(f"address add {SERVICES}/32 dev lo")
    print(json.dumps(asyncio.run(cut_one_off()), indent=2))


if __name__ == "__main__":
    main()
