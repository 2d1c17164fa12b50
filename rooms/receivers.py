"""Turns what happens in a transaction into news for the rooms that it concerns."""

from typing import Any

from django.db.models import F, Q
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Player
from accounts.signals import player_changed
from core.db.sql import select
from games.replay import Step
from games.signals import games_moved
from games.visibility import standing_of
from rooms.changes import announce, lock_rooms
from rooms.entries import strike_out
from rooms.live.news import Lane, News, Reaction, post_on_commit
from rooms.models import Room
from rooms.signals import player_reacted, room_changed

_RACED_IN = """
    FROM rooms_entry JOIN rooms_race ON rooms_race.id = race_id
    WHERE settled_at IS NULL AND ends_at >= %s AND game_id = ANY(%s)
"""


@receiver(games_moved)
def move_lanes(steps: list[Step], **kwargs: Any) -> None:
    # Asked while the games are locked, so that no move is shown in a race that settled first.
    games = {step.game.pk: step.game for step in steps}
    raced = select("game_id, room_id", _RACED_IN, steps[0].at, list(games))
    lanes = [Lane(room_id, standing_of(games[game_id])) for game_id, room_id in raced]
    if lanes:
        post_on_commit(News(lanes=lanes))


@receiver(room_changed)
def refresh_room(room_id: int, **kwargs: Any) -> None:
    post_on_commit(News(rooms=[room_id]))


@receiver(player_changed)
def refresh_player(player: Player, **kwargs: Any) -> None:
    seated = player.seats.values("room")
    entered = player.entries.filter(race__number=F("race__room__race_number")).values("race__room")
    for room in lock_rooms(Room.objects.filter(Q(pk__in=seated) | Q(pk__in=entered))):
        if player.is_banned(timezone.now()) and (race := room.running_race()):
            strike_out(race, player.pk)
        announce(room)
    if not player.is_active:
        player.entries.update(alias="")
    post_on_commit(News(players=[player.pk]))


@receiver(player_reacted)
def pass_on_reaction(room_id: int, player_id: str, reaction: str, **kwargs: Any) -> None:
    post_on_commit(News(reactions=[Reaction(room_id, player_id, reaction)]))
