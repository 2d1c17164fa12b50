"""Times a class's report after 300 races and after 3,000, with 30 pupils.

    python -m bench.pages.reports FOLDER [--small 300] [--large 3000]

Every race is played and marked, which takes half an hour. FOLDER keeps them for the next run.
"""

import argparse
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from bench.figures import medians_in_turn, number, print_table, ratio
from bench.waiting.sites import Site, milliseconds_of
from tests.support.processes.servers import Dicehop

RACES_A_LESSON, LESSONS_A_WEEK = 3, 5
PATIENCE_SECONDS = 7200

_TEACH = """
from classes.actions.lessons import create_class
from tests.support.class_lists import paste_list
from tests.support.terms import give_a_term
room = create_class(Player.objects.create_guest().pk, "cruncher-easy")
paste_list(room.host_id, room.pk, "\\n".join(f"Pupil {{number}}" for number in range({pupils} + 1)))
give_a_term(room.code, {weeks}, ("cruncher-easy", "bunny-1", "cruncher-combo"), {lessons})
"""
_LOOK = """
from django.test import Client
room, client = Room.objects.get(), Client()
client.force_login(room.host)
pupil = room.pupils.listed().first()
Entry.objects.update(record=None)  # A first download stores these, and a later one is quicker.
print(client.session.session_key, room.code, pupil.pk, room.races.count(), Mark.objects.count())
"""


class Teacher:
    def __init__(self, stack: ExitStack, folder: Path, races: int, pupils: int) -> None:
        if not folder.exists():
            weeks = races // (RACES_A_LESSON * LESSONS_A_WEEK)
            with closing(Dicehop(DICEHOP_DATA_DIR=folder, DICEHOP_RATE_LIMITS="off")) as server:
                server.manage("migrate")
                script = _TEACH.format(pupils=pupils, weeks=weeks, lessons=LESSONS_A_WEEK)
                server.manage("shell", "-c", script, timeout=PATIENCE_SECONDS)
        server = stack.enter_context(Dicehop(DICEHOP_DATA_DIR=folder))
        session, self._code, self._pupil, raced, marks = server.python(_LOOK).split()
        self.heading = f"{int(raced):,} races ({int(marks):,} games)"
        self._browser = stack.enter_context(Site(server).browser(f"sessionid={session}"))

    def milliseconds_for(self, page: str) -> float:
        path = page.format(code=self._code, pupil=self._pupil)
        return milliseconds_of(lambda: self._browser.get(path).raise_for_status())


def _pages() -> dict[str, str]:
    since = (datetime.now(UTC) - timedelta(weeks=12)).date()
    return {
        "The class report, all dates": "/r/{code}/report",
        "The class report, last 12 weeks": f"/r/{{code}}/report?first={since}",
        "A pupil's page": "/r/{code}/report/{pupil}",
        "The report as JSON": "/api/rooms/{code}/report",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--small", type=int, default=300)
    parser.add_argument("--large", type=int, default=3000)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--requests", type=int, default=40)
    options = parser.parse_args()

    with ExitStack() as stack:
        teachers = [
            Teacher(stack, options.folder.resolve() / str(races), races, options.pupils)
            for races in (options.small, options.large)
        ]
        rows = []
        for name, page in _pages().items():
            timers = [partial(teacher.milliseconds_for, page) for teacher in teachers]
            small, large = medians_in_turn(timers, options.requests)
            rows.append([name, f"{number(small)} ms", f"{number(large)} ms", ratio(large, small)])
        small, large = (t.milliseconds_for("/r/{code}/results.xlsx") / 1000 for t in teachers)
        rows.append(
            [
                "The workbook, the first time",
                f"{number(small)} s",
                f"{number(large)} s",
                ratio(large, small),
            ]
        )
        print_table("A class's report", ["Page", *(t.heading for t in teachers), "Ratio"], rows)


if __name__ == "__main__":
    main()
