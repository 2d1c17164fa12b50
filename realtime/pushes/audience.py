"""The sockets of this process that follow one room, and what they have been told."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from core.db.outages import Unavailable
from core.languages import speaking
from core.refusals import Refusal
from games.engine.rules import Status
from games.visibility import Standing
from realtime import metrics
from realtime.coalescer import Coalescer
from realtime.database_thread import DatabaseThread
from realtime.events import Reaction
from realtime.protocol import encode
from realtime.pushes.socket import Socket
from realtime.pushes.spectators import Spectators
from rooms.actions.racing.catching_up import catch_up_and_read_room
from rooms.models import Room
from rooms.state.lookups import removed
from rooms.state.snapshot import Snapshot

# Every push goes to every socket, so the pauses between pushes grow with the room.
ROWS_PAUSE_SECONDS = 0.015
ROOM_PAUSE_SECONDS = 0.05
REACTIONS_PAUSE_SECONDS = 0.25
PAUSE_PER_SOCKET_SECONDS = 0.0016
#: Lanes need no query, and are what a race is watched by, so they count a socket as this share.
ROWS_SHARE = 0.45
LONGEST_PAUSE_SECONDS = 0.3
MOST_REACTIONS_A_PUSH = 5


class Audience:
    def __init__(
        self, room: Room, database: DatabaseThread, unfollow: Callable[[Socket], None]
    ) -> None:
        self.room_id = room.pk
        self.sockets: set[Socket] = set()
        #: The room as last pushed; None when it has yet to be read, or reading it failed.
        self.snapshot: Snapshot | None = None
        #: The highest `seq` passed on for each game in that snapshot.
        self.seqs: dict[str, int] = {}
        self.spectators = Spectators(database)

        self._code = room.code
        self._database = database
        self._unfollow = unfollow
        self._unsent_rows: dict[str, Standing] = {}
        self._unsent_since = 0.0
        self._unsent_reactions: deque[Reaction] = deque(maxlen=MOST_REACTIONS_A_PUSH)
        self._newcomers: set[Socket] = set()
        self._expiry: asyncio.TimerHandle | None = None
        self._rows = Coalescer(self._push_rows, lambda: self._pause(ROWS_PAUSE_SECONDS, ROWS_SHARE))
        self._room = Coalescer(self._push_room, lambda: self._pause(ROOM_PAUSE_SECONDS))
        self._reactions = Coalescer(
            self._push_reactions, lambda: self._pause(REACTIONS_PAUSE_SECONDS)
        )

    @property
    def is_between_races(self) -> bool:
        return self.snapshot is not None and self.snapshot.daily_play is not None

    @property
    def shows_today(self) -> bool:
        return self.snapshot is not None and self.snapshot.activity is not None

    def add(self, socket: Socket) -> None:
        """Take in a socket. It is sent the whole room, for what happened as it was joining."""
        self.sockets.add(socket)
        self._newcomers.add(socket)
        self.refresh()

    def discard(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self.spectators.watch(socket, [])

    def refresh(self) -> None:
        self._room.poke()

    def advance(self, standing: Standing) -> None:
        self.spectators.notice(standing.game)
        known_seq = self.seqs.get(standing.game)
        if known_seq is not None and standing.seq > known_seq:
            self.seqs[standing.game] = standing.seq
            if not self._unsent_rows:
                self._unsent_since = time.monotonic()
            self._unsent_rows[standing.game] = standing
            self._rows.poke()
        if known_seq is None or standing.status is not Status.PLAYING:
            self.refresh()

    def react(self, reaction: Reaction) -> None:
        self._unsent_reactions.append(reaction)
        self._reactions.poke()

    def close(self) -> None:
        self.spectators.close()
        self._reactions.close()
        self._rows.close()
        self._room.close()
        if self._expiry:
            self._expiry.cancel()

    def _pause(self, least: float, share: float = 1) -> float:
        for_sockets = PAUSE_PER_SOCKET_SECONDS * share * len(self.sockets)
        return max(least, min(LONGEST_PAUSE_SECONDS, for_sockets))

    async def _push_rows(self) -> None:
        unsent, self._unsent_rows = self._unsent_rows, {}
        rows = [standing for game, standing in unsent.items() if game in self.seqs]
        if rows and self.snapshot:
            race = self.snapshot.view.race
            if not self.snapshot.view.goal:
                rows = [replace(r, extra_carrots=0) if r.extra_carrots else r for r in rows]
            await self._push_to_all(
                {"push": "rows", "code": self._code, "race": race, "rows": rows}
            )
            metrics.BROADCAST_DELAY.observe(time.monotonic() - self._unsent_since)

    async def _push_reactions(self) -> None:
        reactions = [{"player": r.player, "reaction": r.reaction} for r in self._unsent_reactions]
        self._unsent_reactions.clear()
        await self._push_to_all({"push": "reactions", "code": self._code, "reactions": reactions})

    async def _push_to_all(self, push: dict[str, object]) -> None:
        frame = encode(push)
        for socket in list(self.sockets):
            await socket.push(frame)

    async def _push_room(self) -> None:
        # A socket that joins during the read may be missing from it, and waits for the next.
        sockets, newcomers, self._newcomers = set(self.sockets), self._newcomers, set()
        try:
            snapshot = await self._database.run(catch_up_and_read_room, self.room_id)
        except Unavailable:
            self.snapshot = None
            return
        except Refusal:
            await self._dismiss(sockets, "closed")
            return

        unchanged = self.snapshot is not None and self.snapshot.view == snapshot.view
        self._remember(snapshot)
        frame = encode({"push": "room", "room": snapshot.view})
        unseated = {s for s in sockets if s.identity.player_id not in snapshot.member_ids}
        for socket in ((newcomers if unchanged else sockets) - unseated) & self.sockets:
            await socket.push(frame)
        for socket in unseated:
            kicked = socket.identity.player_id in snapshot.removed_ids
            await self._dismiss({socket}, "removed" if kicked else "unseated")

    def _remember(self, snapshot: Snapshot) -> None:
        self.snapshot, self._code = snapshot, snapshot.view.code
        self.seqs = {
            row.game: max(row.seq, self.seqs.get(row.game, 0))
            for row in snapshot.view.rows
            if row.game
        }
        if self._expiry:
            self._expiry.cancel()
        if snapshot.expires_at:
            delay = (snapshot.expires_at - timezone.now()).total_seconds()
            self._expiry = asyncio.get_running_loop().call_later(delay, self.refresh)

    async def _dismiss(self, sockets: set[Socket], reason: str) -> None:
        for socket in sockets & self.sockets:
            with speaking(socket.language):
                message = _why_dismissed(reason)
            push = {"push": "removed", "code": self._code, "reason": reason, "message": message}
            await socket.push(encode(push))
            self._unfollow(socket)


def _why_dismissed(reason: str) -> str:
    return {
        "closed": _("This room has been closed."),
        "removed": removed().message,
        "unseated": _("You left, or the lesson is over."),
    }[reason]
