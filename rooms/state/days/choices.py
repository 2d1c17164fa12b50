"""Which daily counts in a room on a day, and at which level for each member."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from games.registry import MODES
from rooms.models import Room
from rooms.state.days.sql import past_dailies_in, past_levels_in, present_levels_in

#: Modes, each with the last day on which it held.
History = list[tuple[date, str]]


class Choices:
    def __init__(self, room: Room) -> None:
        self.dailies: History = [(date.max, room.daily)]
        #: By player and game.
        self.levels: defaultdict[tuple[str, str], History] = defaultdict(list)

    def daily_on(self, day: date) -> str:
        return _held_on(day, self.dailies)

    def level_on(self, day: date, player_id: str, game: str) -> str:
        """Empty if they had none."""
        return _held_on(day, self.levels.get((player_id, game), ()))

    def mode_on(self, day: date, player_id: str) -> str:
        """Return the one mode whose daily counts for this member."""
        daily = self.daily_on(day)
        return self.level_on(day, player_id, MODES[daily].game.slug) or daily


def read_choices(rooms: Sequence[Room], since: date) -> dict[int, Choices]:
    """The answers hold for that day and later ones."""
    choices = {room.pk: Choices(room) for room in rooms}
    ids = list(choices)
    for daily in past_dailies_in(ids, since):
        choices[daily.room_id].dailies.append((daily.through, daily.mode))
    for past in past_levels_in(ids, since):
        choices[past.room_id].levels[past.player_id, past.game].append((past.through, past.mode))
    for level in present_levels_in(ids):
        choices[level.room_id].levels[level.player_id, level.game].append((date.max, level.mode))
    return choices


def _held_on(day: date, history: Iterable[tuple[date, str]]) -> str:
    return min((each for each in history if each[0] >= day), default=(day, ""))[1]
