"""The process's switchboard: it knows its own sockets, and passes news on to them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from channels.layers import get_channel_layer
from django.utils import timezone

from accounts.sessions import find_revoked
from core.db.outages import Unavailable
from core.ids import new_id
from rooms import presence
from rooms.live import metrics
from rooms.live.audience import Audience
from rooms.live.coalescer import Coalescer
from rooms.live.database import DatabaseThread
from rooms.live.housekeeper import keep_house
from rooms.live.news import News, listeners
from rooms.live.relay import Relay
from rooms.live.socket import Socket
from rooms.live.sweep import Truth, read_lanes, read_truth
from rooms.live.writer import Writer
from rooms.models import Room
from rooms.presence import Visit
from rooms.settling import settle_overdue_races

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2.0
#: The name of the channel layer. It is not "default", or every consumer would subscribe to it.
LAYER = "news"


@dataclass(frozen=True)
class Following:
    room_id: int
    visit: Visit


class Hub:
    def __init__(self) -> None:
        self.lease_id = new_id()
        self.writer = Writer(DatabaseThread("writer", self._spread))
        #: Does all database work but moves, so that a slow join never holds up a race.
        self.desk = DatabaseThread("desk", self._spread)
        self.sockets: defaultdict[str, set[Socket]] = defaultdict(set)
        self.following: dict[Socket, Following] = {}

        self.is_closing = False

        self._audiences: dict[int, Audience] = {}
        self._ended_visits: set[str] = set()
        self._players_to_check: set[str] = set()
        self._departures = Coalescer(self._end_visits, lambda: 0.05)
        self._revocations = Coalescer(self._turn_away_revoked, lambda: 0.2)
        layer = get_channel_layer(LAYER)
        self._relay = Relay(layer, self.lease_id, self._hear) if layer else None
        self._loop = asyncio.get_running_loop()
        self._sweeper = asyncio.create_task(self._keep_sweeping())
        self._housekeeper = asyncio.create_task(keep_house(self.desk, self.sockets.keys()))
        self._lag_watcher = asyncio.create_task(metrics.watch_loop_lag())
        listeners.append(self._spread_from_any_thread)

    def admit(self, socket: Socket) -> None:
        self.sockets[socket.identity.player_id].add(socket)
        metrics.SOCKETS.inc()

    def forget(self, socket: Socket) -> None:
        self.unfollow(socket)
        own = self.sockets[socket.identity.player_id]
        if socket in own:
            own.remove(socket)
            metrics.SOCKETS.dec()
        if not own:
            del self.sockets[socket.identity.player_id]

    def new_visit(self) -> Visit:
        return Visit(new_id(), self.lease_id)

    def follow(self, socket: Socket, room: Room, visit: Visit) -> None:
        """Call straight after the desk has stored `visit`, or the sweep would take it for dead."""
        self.unfollow(socket)
        self.following[socket] = Following(room.pk, visit)
        if room.pk not in self._audiences:
            self._audiences[room.pk] = Audience(room, self.desk, self.unfollow)
            metrics.ROOMS.inc()
        self._audiences[room.pk].add(socket)

    def unfollow(self, socket: Socket) -> None:
        if following := self.following.pop(socket, None):
            self._ended_visits.add(following.visit.id)
            self._departures.poke()
            audience = self._audiences[following.room_id]
            audience.discard(socket)
            if not audience.sockets:
                self._audiences.pop(following.room_id).close()
                metrics.ROOMS.dec()

    def spectate(self, socket: Socket, game_ids: list[str]) -> None:
        if following := self.following.get(socket):
            self._audiences[following.room_id].spectators.watch(socket, game_ids)

    async def send_everyone_away(self) -> None:
        self.is_closing = True
        await asyncio.gather(*(s.send_away() for own in self.sockets.values() for s in own))

    async def close(self) -> None:
        listeners.remove(self._spread_from_any_thread)
        self._sweeper.cancel()
        self._housekeeper.cancel()
        self._lag_watcher.cancel()
        self._departures.close()
        self._revocations.close()
        for audience in self._audiences.values():
            audience.close()
        await self.writer.close()
        with suppress(Unavailable):
            await self.desk.run(presence.release_lease, self.lease_id)
        await self.desk.close()
        if self._relay:
            await self._relay.close()

    async def sweep(self) -> None:
        """Catch up with the database on whatever news did not arrive."""
        self._check_players(self.sockets)
        # While the database cannot be written, it can often still be read.
        with suppress(Unavailable):
            await self.desk.run(presence.renew_lease, self.lease_id, len(self.sockets))
            await self.desk.run(settle_overdue_races)

        idle = [pk for pk, a in self._audiences.items() if a.is_between_races]
        truth = await self.desk.run(read_truth, self.lease_id, list(self._audiences), idle)
        visits = dict(self.following)
        self._ended_visits |= truth.visit_ids - {
            following.visit.id for following in visits.values()
        }
        self._departures.poke()

        await self._heal_rooms(truth)
        for socket, following in visits.items():
            if (
                following.visit.id not in truth.visit_ids
                and self.following.get(socket) is following
            ):
                player_id = socket.identity.player_id
                await self.desk.run(
                    presence.restore_visit, following.room_id, player_id, following.visit
                )

    async def _heal_rooms(self, truth: Truth) -> None:
        now = timezone.now()
        for room_id, audience in self._audiences.items():
            snapshot = audience.snapshot
            if not snapshot or snapshot.has_expired(now) or truth.outdates(room_id, snapshot):
                audience.refresh()
        behind = {
            game_id
            for room_id, game_id, seq in truth.seqs
            if room_id in self._audiences and seq > self._audiences[room_id].seqs.get(game_id, 0)
        }
        if behind:
            self._hear(News(lanes=await self.desk.run(read_lanes, behind)))

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self.sweep()
            except Unavailable:
                pass
            except Exception:
                logger.exception("The sweep failed.")
            await asyncio.sleep(SWEEP_SECONDS)

    def _spread_from_any_thread(self, news: News) -> None:
        self._loop.call_soon_threadsafe(self._spread, news)

    def _spread(self, news: News) -> None:
        self._hear(news)
        if self._relay:
            self._relay.send(news)

    def _hear(self, news: News) -> None:
        for lane in news.lanes:
            if audience := self._audiences.get(lane.room):
                audience.advance(lane.standing)
        for room_id in news.rooms:
            if audience := self._audiences.get(room_id):
                audience.refresh()
        for reaction in news.reactions:
            if audience := self._audiences.get(reaction.room):
                audience.react(reaction)
        if players := [player_id for player_id in news.players if player_id in self.sockets]:
            self._check_players(players)

    def _check_players(self, player_ids: Iterable[str]) -> None:
        self._players_to_check.update(player_ids)
        self._revocations.poke()

    async def _end_visits(self) -> None:
        ended, self._ended_visits = self._ended_visits, set()
        if ended:
            with suppress(Unavailable):  # The sweep will find them again.
                await self.desk.run(presence.end_visits, ended)

    async def _turn_away_revoked(self) -> None:
        player_ids, self._players_to_check = self._players_to_check, set()
        identities = [s.identity for pk in player_ids for s in self.sockets.get(pk, ())]
        with suppress(Unavailable):  # The sweep will check them again.
            for identity, refusal in (await self.desk.run(find_revoked, identities)).items():
                for socket in list(self.sockets.get(identity.player_id, ())):
                    if socket.identity == identity:
                        await socket.turn_away(refusal)


_hub: Hub | None = None


def get_hub() -> Hub:
    """Return the process's hub, starting it on the running event loop if need be."""
    global _hub
    if _hub is None:
        _hub = Hub()
    return _hub


async def stop_hub() -> None:
    global _hub
    hub, _hub = _hub, None
    if hub:
        await hub.close()
