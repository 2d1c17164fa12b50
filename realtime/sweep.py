"""The sweep's queries: what the database holds, for the hub to compare with what it has pushed."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import F
from django.utils import timezone

from accounts.bans import ban_of
from accounts.models import Player
from accounts.sessions import Identity, no_player
from core import clock
from core.db.mapper import Mapper
from core.db.sql import select
from core.refusals import Refusal
from games.models import Game
from games.visibility import standing_of
from realtime.events import GameMoved
from rooms.dealing import DailyPlay, daily_play
from rooms.presence import visits_under
from rooms.snapshot import Snapshot

_ROOMS = "FROM rooms_room WHERE id = ANY(%s)"
_RACING = """
    FROM rooms_race JOIN rooms_entry ON race_id = rooms_race.id
    JOIN games_game ON games_game.id = game_id WHERE settled_at IS NULL AND room_id = ANY(%s)
"""

_LIVE_SESSIONS = "FROM django_session WHERE expire_date > %s AND session_key = ANY(%s)"
_PLAYERS = "FROM accounts_player WHERE id = ANY(%s)"
_BANS = Mapper(Player, ["banned_until", "ban_reason"])


@dataclass(frozen=True)
class StoredState:
    versions: dict[int, int]
    daily_play: dict[int, DailyPlay]
    #: The room, id and `seq` of every game in a running race.
    seqs: list[tuple[int, str, int]]
    visit_ids: set[str]

    def outdates(self, room_id: int, snapshot: Snapshot) -> bool:
        version = self.versions.get(room_id)
        if version is None or version > snapshot.view.version:
            return True
        return snapshot.daily_play != self.daily_play.get(room_id, snapshot.daily_play)


def read_stored_state(lease_id: str, room_ids: list[int], idle_ids: list[int]) -> StoredState:
    """Make four queries, however many rooms there are. `idle_ids` are the rooms between races."""
    return StoredState(
        versions=dict(select("id, version", _ROOMS, room_ids)),
        daily_play=daily_play(idle_ids, clock.today()),
        seqs=select("room_id, game_id, seq", _RACING, room_ids),
        visit_ids=visits_under(lease_id),
    )


def read_moved_games(game_ids: Collection[str]) -> list[GameMoved]:
    """Return each game's standing in every running race where its last move counts."""
    games = Game.objects.filter(
        pk__in=game_ids,
        entries__race__settled_at=None,
        entries__race__ends_at__gte=F("moved_at"),
    ).annotate(room_id=F("entries__race__room"))
    return [GameMoved(game.room_id, standing_of(game)) for game in games.select_related("deal")]


def find_revoked(identities: Collection[Identity]) -> dict[Identity, Refusal]:
    """Return those who have since logged out, changed their password or been banned."""
    now = timezone.now()
    keys = [identity.session_key for identity in identities]
    ids = [identity.player_id for identity in identities]
    live_sessions = {key for (key,) in select("session_key", _LIVE_SESSIONS, now, keys)}
    players = select("id, password, banned_until", _PLAYERS, ids)
    passwords = {pk: password for pk, password, _until in players}
    ever_banned = [pk for pk, _password, until in players if until]
    bans = {player.pk: ban_of(player) for player in _BANS.where("id = ANY(%s)", ever_banned)}

    revoked = {}
    for identity in identities:
        player_id, session_key, password_hash = identity
        if session_key not in live_sessions or passwords.get(player_id) != password_hash:
            revoked[identity] = no_player()
        elif ban := bans.get(player_id):
            revoked[identity] = ban
    return revoked
