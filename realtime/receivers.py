"""Turns the apps' signals into events, which are published once their transaction commits."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import player_changed, players_signed_out
from core.db.sql import select
from games.signals import games_moved
from games.state.replay import Step
from games.visibility import standing_of
from realtime.events import Event, GameMoved, Reaction, publish_on_commit
from rooms.signals import player_reacted, room_changed

_RACED_IN = """
    FROM rooms_entry AS entry JOIN rooms_race AS race ON race.id = entry.race_id
    WHERE race.settled_at IS NULL AND race.ends_at >= %s AND entry.game_id = ANY(%s)
"""


@receiver(games_moved)
def publish_standings(steps: list[Step], **kwargs: Any) -> None:
    # Asked while the games are locked, so that no move is shown in a race that settled first.
    games = {step.game.pk: step.game for step in steps}
    raced = select("entry.game_id, race.room_id", _RACED_IN, steps[0].at, list(games))
    moves = [GameMoved(room_id, standing_of(games[game_id])) for game_id, room_id in raced]
    if moves:
        publish_on_commit(Event(moves=moves))


@receiver(room_changed)
def refresh_room(room_id: int, **kwargs: Any) -> None:
    publish_on_commit(Event(rooms=[room_id]))


@receiver(player_reacted)
def pass_on_reaction(room_id: int, player_id: str, reaction: str, **kwargs: Any) -> None:
    publish_on_commit(Event(reactions=[Reaction(room_id, player_id, reaction)]))


@receiver(player_changed)
def recheck_sockets(player: Player, **kwargs: Any) -> None:
    publish_on_commit(Event(players=[player.pk]))


@receiver(players_signed_out)
def close_sockets(player_ids: list[str], **kwargs: Any) -> None:
    publish_on_commit(Event(players=player_ids))
