"""A match through kills of the server between its races."""

import asyncio
import json
import time

from tests.faults import faults
from tests.faults.trial import Setup, trial_of

RACES = 2
DUMP = """
import json
races = Race.objects.filter(match__number=1).order_by("number")
print(json.dumps([[r.leg, *r.entries.values_list("points", flat=True)] for r in races]))
"""


async def test_each_race_of_a_match_is_started_and_scored_once_whenever_the_server_dies():
    async with trial_of(Setup(workers=2), seed=5, rooms=[], matches=[["bunny-1"] * RACES]) as trial:
        watcher = trial.racers[-1]

        async def until_scores(race):
            def shown():
                rooms = (push["room"] for push in watcher.pushes if "room" in push)
                return [r["match"] for r in rooms if (r["phase"], r["race"]) == ("finished", race)]

            await trial.until(shown, "the scores")
            return shown()[0]

        # Once while the scores show, and once just as both workers set about the next race.
        next_at = (await until_scores(1))["next_at"] / 1000
        for instant in (next_at - 9, next_at + 0.005):
            await asyncio.sleep(instant - time.time())
            async with faults.server_killed(trial):
                pass
        final = await until_scores(RACES)
        found = await trial.finish()
        stored = json.loads(await asyncio.to_thread(trial.server.python, DUMP))

    assert found.is_clean, found
    assert [leg for leg, *_points in stored] == [1, 2]
    assert {len(points) for _leg, *points in stored} == {len(trial.racers)}
    each_race = [sum(filter(None, points)) for _leg, *points in stored]
    assert min(each_race) > 0
    assert sum(score["points"] for score in final["scores"]) == sum(each_race) + each_race[-1]
