"""A game as a track of (time, progress), which a browser plays back as a ghost."""

from collections.abc import Iterable
from datetime import datetime
from math import inf
from typing import NamedTuple

from core import clock
from games.state.replay import Step


class Point(NamedTuple):
    ms: int
    done: int
    taken: int


def track_of(steps: Iterable[Step], start: datetime, longest_pause_ms: float = inf) -> list[Point]:
    track: list[Point] = []
    elapsed, previous = 0, start
    for step in steps:
        elapsed += int(min(longest_pause_ms, max(0, clock.ms_between(previous, step.at))))
        previous, progress = step.at, step.game.progress
        point = Point(elapsed, progress.done, progress.count)
        if not track or point[1:] != track[-1][1:] or step.game.ended_at:
            track.append(point)
    return track
