"""A room's results, gathered from its races and from its members' dailies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet

from accounts.models import Player
from games.models import Game
from games.results import by_place, places
from rooms.models import Race, Room, Seat
from rooms.state.names import tell_apart


@dataclass(frozen=True)
class DailyResult:
    name: str
    game: Game
    place: int | None


def members_of(rooms: Sequence[Room]) -> QuerySet[Seat]:
    seats = Seat.objects.active().filter(room__in=rooms).select_related("player")
    return seats.exclude(player__in=Player.objects.banned().values("pk"))


def results_on(day: date, rooms: Sequence[Room]) -> dict[int, dict[str, list[DailyResult]]]:
    """Map each room and mode to its members' games on the day's daily, raced or played alone."""
    seats = members_of(rooms)
    games = Game.objects.filter(
        deal__date=day, seq__gt=0, void=False, player__in=seats.values("player")
    )
    by_player: defaultdict[str, list[Game]] = defaultdict(list)
    for game in games.select_related("deal"):
        by_player[game.player_id].append(game)

    by_room_and_mode: defaultdict[tuple[int, str], list[tuple[str, Game]]] = defaultdict(list)
    for room in rooms:
        for player_id, name in tell_apart(s for s in seats if s.room_id == room.pk).items():
            for game in by_player[player_id]:
                by_room_and_mode[room.pk, game.deal.mode].append((name, game))

    results: dict[int, dict[str, list[DailyResult]]] = {room.pk: {} for room in rooms}
    for (room_id, mode), played in by_room_and_mode.items():
        place_of = places(game for _name, game in played if game.ended_at)
        rows = [DailyResult(name, game, place_of.get(game.pk)) for name, game in played]
        results[room_id][mode] = by_place(rows)
    return results


def past_races(room: Room) -> QuerySet[Race]:
    races = room.races.filter(settled_at__isnull=False).select_related("deal").order_by("-number")
    return races.prefetch_related("entries__player", "bots")
