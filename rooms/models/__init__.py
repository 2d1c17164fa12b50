from rooms.models.presence import Lease, Presence
from rooms.models.races import BotEntry, Entry, Match, Placed, Race, RaceDeal, Strength
from rooms.models.rooms import DealChoice, Level, PastWins, Role, Room, Seat, Stay, Team, numbered

__all__ = [
    "BotEntry", "DealChoice", "Entry", "Lease", "Level", "Match", "PastWins", "Placed", "Presence",
    "Race", "RaceDeal", "Role", "Room", "Seat", "Stay", "Strength", "Team", "numbered",
]  # fmt: skip
