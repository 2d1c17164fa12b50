from rooms.models.days import CountedDays, DayPoints, PastDaily, PastLevel
from rooms.models.presence import Lease, Presence
from rooms.models.races import BotEntry, Entry, Match, Placed, Race, RaceDeal, Strength
from rooms.models.rooms import (
    ROOM_LIFE,
    DealChoice,
    Level,
    PastWins,
    Role,
    Room,
    Seat,
    Stay,
    Team,
    numbered,
)

__all__ = [
    "ROOM_LIFE", "BotEntry", "CountedDays", "DayPoints", "DealChoice", "Entry", "Lease", "Level",
    "Match", "PastDaily", "PastLevel", "PastWins", "Placed", "Presence", "Race", "RaceDeal", "Role",
    "Room", "Seat", "Stay", "Strength", "Team", "numbered",
]  # fmt: skip
