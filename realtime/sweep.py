"""The sweep's queries: what the database holds, for the hub to compare with what it has pushed."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from accounts.bans import ban_of
from accounts.devices.sessions import Identity, no_player
from accounts.models import Player
from core import clock
from core.db.outages import logging_bugs
from core.db.sql import select
from core.languages import match_language
from core.refusals import Refusal
from games.models import Game
from games.visibility import standing_of
from realtime.events import GameMoved
from rooms.state.days.sql import Activity, activity_in
from rooms.state.snapshot import Snapshot
from rooms.state.sql import DailyPlay, daily_play

_ROOMS = "FROM rooms_room AS room WHERE room.id = ANY(%s)"
_PRESENCES = "FROM rooms_presence AS presence WHERE presence.lease_id = %s"
_RACING = """
    FROM rooms_race AS race
    JOIN rooms_entry AS entry ON entry.race_id = race.id
    JOIN games_game AS game ON game.id = entry.game_id
    WHERE race.settled_at IS NULL AND race.room_id = ANY(%s)
"""

_LIVE_SESSIONS = """
    FROM django_session AS session WHERE session.expire_date > %s AND session.session_key = ANY(%s)
"""
_PLAYERS = "FROM accounts_player AS player WHERE player.id = ANY(%s)"


@dataclass(frozen=True)
class StoredState:
    versions: dict[int, int]
    daily_play: dict[int, DailyPlay]
    activity: dict[int, Activity]
    #: The room, id and `seq` of every game in a running race.
    seqs: list[tuple[int, str, int]]
    presence_ids: set[str]

    def outdates(self, room_id: int, snapshot: Snapshot) -> bool:
        version = self.versions.get(room_id)
        if version is None or version > snapshot.view.version:
            return True
        if snapshot.activity != self.activity.get(room_id, snapshot.activity):
            return True
        return snapshot.daily_play != self.daily_play.get(room_id, snapshot.daily_play)


def read_stored_state(
    lease_id: str, room_ids: list[int], idle_ids: list[int], showing_today: list[int]
) -> StoredState:
    """Make five queries, however many rooms there are. `idle_ids` are the rooms between races."""
    return StoredState(
        versions=dict(select("room.id, room.version", _ROOMS, room_ids)),
        daily_play=daily_play(idle_ids, clock.today()),
        activity=activity_in(showing_today, clock.today()),
        seqs=select("race.room_id, game.id, game.seq", _RACING, room_ids),
        presence_ids={pk for (pk,) in select("presence.id", _PRESENCES, lease_id)},
    )


def read_moved_games(game_ids: Collection[str]) -> list[GameMoved]:
    """Return each game's standing in every running race where its last move counts."""
    games = Game.objects.filter(
        pk__in=game_ids,
        entries__race__settled_at=None,
        entries__race__ends_at__gte=F("moved_at"),
    ).annotate(room_id=F("entries__race__room"))
    moved = []
    for game in games.select_related("deal"):
        with logging_bugs(f"Reading game {game.pk}"):
            moved.append(GameMoved(game.room_id, standing_of(game)))
    return moved


class Recheck(NamedTuple):
    #: Those who have since logged out, changed their password or been banned.
    revoked: dict[Identity, Refusal]
    #: By player, for those who have picked one.
    languages: dict[str, str]


def recheck(identities: Collection[Identity]) -> Recheck:
    now = timezone.now()
    keys = [identity.session_key for identity in identities]
    ids = [identity.player_id for identity in identities]
    live_sessions = {key for (key,) in select("session.session_key", _LIVE_SESSIONS, now, keys)}
    columns = "player.id, player.password, player.banned_until, player.language"
    players = select(columns, _PLAYERS, ids)
    passwords = {pk: password for pk, password, _until, _language in players}
    ever_banned = [pk for pk, _password, until, _language in players if until]
    bans = {player.pk: ban_of(player) for player in Player.objects.filter(pk__in=ever_banned)}

    revoked = {}
    for identity in identities:
        player_id, session_key, password_hash, _is_borrowed = identity
        if session_key not in live_sessions or passwords.get(player_id) != password_hash:
            revoked[identity] = no_player()
        elif ban := bans.get(player_id):
            revoked[identity] = ban
    languages = {pk: match_language(picked) or "" for pk, *_rest, picked in players if picked}
    return Recheck(revoked, languages)
