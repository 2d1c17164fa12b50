"""What the database says, for a hub to compare with what its sockets were told."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F

from core import clock
from core.db.sql import select
from games.models import Game
from games.visibility import standing_of
from rooms.dealing import DailyPlay, daily_play
from rooms.live.news import Lane
from rooms.presence import visits_under
from rooms.snapshot import Snapshot

_ROOMS = "FROM rooms_room WHERE id = ANY(%s)"
_RACING = """
    FROM rooms_race JOIN rooms_entry ON race_id = rooms_race.id
    JOIN games_game ON games_game.id = game_id WHERE settled_at IS NULL AND room_id = ANY(%s)
"""


@dataclass(frozen=True)
class Truth:
    versions: dict[int, int]
    daily_play: dict[int, DailyPlay]
    #: The room, id and `seq` of every game in a running race.
    seqs: list[tuple[int, str, int]]
    visit_ids: set[str]

    def outdates(self, room_id: int, snapshot: Snapshot) -> bool:
        version = self.versions.get(room_id)
        if version is None or version > snapshot.view.version:
            return True
        return snapshot.daily_play != self.daily_play.get(room_id, snapshot.daily_play)


def read_truth(lease_id: str, room_ids: list[int], idle_ids: list[int]) -> Truth:
    """Make four queries, however many rooms there are. `idle_ids` are the rooms between races."""
    return Truth(
        versions=dict(select("id, version", _ROOMS, room_ids)),
        daily_play=daily_play(idle_ids, clock.today()),
        seqs=select("room_id, game_id, seq", _RACING, room_ids),
        visit_ids=visits_under(lease_id),
    )


def read_lanes(game_ids: Collection[str]) -> list[Lane]:
    """Return each game's lane in every running race where its last move counts."""
    games = Game.objects.filter(
        pk__in=game_ids,
        entries__race__settled_at=None,
        entries__race__ends_at__gte=F("moved_at"),
    ).annotate(room_id=F("entries__race__room"))
    return [Lane(game.room_id, standing_of(game)) for game in games.select_related("deal")]
