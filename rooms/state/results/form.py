"""How well each of a room's people has raced lately."""

from collections import Counter, defaultdict
from statistics import fmean

from rooms.models import Entry, Room

RECENT_RACES = 5
AVERAGE_FORM = 0.5


def recent_form(room: Room) -> dict[str, float]:
    """Map each person who played to their average place, from 1 for first down to 0 for last."""
    recent = room.races.filter(number__gt=room.race_number - RECENT_RACES)
    played = Entry.objects.filter(race__in=recent, place__isnull=False, result__seq__gt=0)
    results = list(played.values_list("race", "credited_to", "player", "place"))
    racers = Counter(race for race, *_rest in results)
    shares: defaultdict[str, list[float]] = defaultdict(list)
    for race, pupil_id, player_id, place in results:
        if place and racers[race] > 1:
            shares[pupil_id or player_id].append(max(0, racers[race] - place) / (racers[race] - 1))
    return {person_id: fmean(each) for person_id, each in shares.items()}
