"""What the admin's front page shows."""

from typing import Any

from django.db.models import Count, Q, Sum

from games.models import Game
from moderation.reports import open_reports
from rooms.models import Lease, Room, Seat

LISTED = 10


def needs_attention() -> dict[str, Any]:
    alive = Lease.objects.alive()
    reports = open_reports().select_related("player", "game__deal").order_by("made_at")
    held = Game.objects.filter(held=True, void=False).select_related("player", "deal", "flag")
    rooms = Room.objects.filter(pk__in=Seat.objects.filter(presences__isnull=False).values("room"))
    busiest = rooms.annotate(online=Count("seats", Q(seats__away_since=None))).order_by("-online")
    return {
        "moderates": True,
        "report_count": reports.count(),
        "reports": reports[:LISTED],
        "held_count": held.count(),
        "held": held.order_by("ended_at")[:LISTED],
        "room_count": rooms.count(),
        "rooms": busiest.select_related("host")[:LISTED],
        "online": alive.aggregate(players=Sum("players", default=0))["players"],
    }
