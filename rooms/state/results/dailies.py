"""A room's results on the dailies, whether raced there or played alone.

A daily counts among those who were members on its day, so nothing that happens later, such as
someone leaving, changes who won it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import QuerySet
from django.utils import timezone

from core import clock
from games.models import Deal, Game
from games.results import by_place, places
from games.state.dailies import games_on_dailies
from rooms.models import Room, Seat, Stay
from rooms.state.labels import Labels


@dataclass(frozen=True)
class DailyResult:
    name: str
    character: str
    game: Game
    #: None for a game that is still in play, void or not ranked.
    place: int | None
    #: Given where wins on different levels are set side by side.
    par: int | None = None


def results_on(day: date, rooms: Sequence[Room]) -> dict[int, dict[str, list[DailyResult]]]:
    """Map each room and mode to the games on that day's daily that count, or still may."""
    now = timezone.now()
    found = daily_results(rooms, games_on_dailies(day, day).filter(void=False))
    return {
        room_id: {
            deal.mode: counted
            for deal, results in by_deal.items()
            if (counted := [result for result in results if result.game.is_ranked(now)])
        }
        for room_id, by_deal in found.items()
    }


def daily_results(
    rooms: Sequence[Room], among: QuerySet[Game]
) -> dict[int, dict[Deal, list[DailyResult]]]:
    """Map each room and daily to its members' results, best first. Dailies are in order of date."""
    seats = Seat.objects.filter(room__in=rooms, is_screen=False)
    begun = among.filter(player__in=seats.values("player"), deal__date__isnull=False, seq__gt=0)
    games = list(begun.select_related("deal").order_by("deal__date", "deal__mode", "began_at"))
    by_room: defaultdict[int, dict[str, Seat]] = defaultdict(dict)
    for seat in seats.select_related("player").prefetch_related("stays"):
        by_room[seat.room_id][seat.player_id] = seat
    return {room.pk: dict(_placed(room, by_room[room.pk], games)) for room in rooms}


def _placed(
    room: Room, seats: dict[str, Seat], games: list[Game]
) -> Iterator[tuple[Deal, list[DailyResult]]]:
    by_deal: defaultdict[Deal, list[Game]] = defaultdict(list)
    now = timezone.now()
    for game in games:
        if (seat := seats.get(game.player_id)) and counts_for(seat, seat.stays.all(), game, now):
            by_deal[game.deal].append(game)

    labels = Labels(room, seats.values())
    for deal, played in by_deal.items():
        place_of = places(game for game in played if game.ranked)
        players = [seats[game.player_id].player for game in played]
        results = [
            DailyResult(labels.of(player), player.character, game, place_of.get(game.pk))
            for player, game in zip(players, played, strict=True)
        ]
        yield deal, by_place(results)


def counts_for(seat: Seat, stays: Iterable[Stay], game: Game, now: datetime) -> bool:
    """A game counts if it was begun during a stay, or earlier on the day that the stay began."""
    day, began_at = game.deal.date, game.began_at
    if day is None or began_at is None or (seat.player.is_banned(now) and day == clock.day_of(now)):
        return False
    spells = [(stay.taken_at, stay.left_at) for stay in stays]
    return any(
        (taken_at <= began_at or clock.day_of(taken_at) <= day) and began_at <= left_at
        for taken_at, left_at in spells + [(seat.taken_at, began_at)] * seat.is_active
    )
