"""A room's past races, with their standings as they were settled."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
from django.db.models import QuerySet

from accounts.models import Player
from games.engine.rules import Status
from games.models import Game
from games.results import by_place
from games.visibility import Standing
from rooms.models import BotEntry, Entry, Race, Room
from rooms.state.labels import Labels
from rooms.state.sql import bots_of, placed_in


@dataclass(frozen=True, eq=False)
class RaceResult:
    name: str
    racer: Entry | BotEntry
    standing: Standing
    #: None if the game is void.
    place: int | None

    @property
    def status(self) -> Status:
        return self.standing.status

    @property
    def entry(self) -> Entry | None:
        return self.racer if isinstance(self.racer, Entry) else None

    @property
    def player_id(self) -> str | None:
        return self.entry.player_id if self.entry else None


def past_races(room: Room) -> QuerySet[Race]:
    return room.races.filter(settled_at__isnull=False).select_related("deal").order_by("-number")


def entry_in_rooms_of(viewer: Player, game: Game) -> Entry | None:
    """Return the game's latest entry in a race of one of the viewer's rooms."""
    entries = game.entries.filter(race__room__in=Room.objects.of(viewer))
    return entries.select_related("race__room").last()


def results_of(race: Race, labels: Labels, *, with_records: bool = False) -> list[RaceResult]:
    """Return a settled race's standings, best first."""
    racers: Sequence[Entry | BotEntry] = [*placed_in(race, with_records), *bots_of(race)]
    return by_place(RaceResult(labels.of_racer(r), r, _standing(r), r.place) for r in racers)


def _standing(racer: Entry | BotEntry) -> Standing:
    standing = msgspec.convert(racer.result, Standing)
    if isinstance(racer, BotEntry):
        return standing
    # A merge may have changed whose result it is.
    return msgspec.structs.replace(standing, player=racer.player_id, game=racer.game_id)
