"""A scripted racer who behaves as the page does: it reconnects, and resends what is unanswered."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from websockets.exceptions import WebSocketException

from tests.support.processes.scripted import Player, RefusedError
from tests.support.strategy import good_move

#: The page's own: how long it waits on silence, before a retry, and at most before reconnecting.
SILENCE_SECONDS = 7
RETRY_SECONDS = 0.7
LONGEST_BACKOFF_SECONDS = 2
THINKING_SECONDS = 0.15

DROPS = (WebSocketException, OSError, TimeoutError)


class Acknowledged(NamedTuple):
    game: str
    seq: int
    move: dict
    #: The game in the reply.
    after: dict
    sent_at: float
    answered_at: float


class Racer(Player):
    """It practises whenever it has no race to run, so that it always has a move to make."""

    def __init__(self, url, luck):
        super().__init__(url)
        self.code = None
        #: The modes of the match that its room plays over and over, if it plays matches.
        self.match = None
        self.acknowledged = []
        self.troubles = Counter()
        self.is_resting = False
        self._luck = luck
        self._games = {}
        self._practice = None
        self._unanswered = None
        self._may_move = asyncio.Event()
        self._may_move.set()

    def rest(self):
        """Stop, once any unanswered move has its answer. It still listens, and reconnects."""
        self._may_move.clear()

    def carry_on(self):
        self.is_resting = False
        self._may_move.set()

    def has_moved_since(self, instant):
        return bool(self.acknowledged) and self.acknowledged[-1].sent_at > instant

    async def run(self):
        failures = 0
        await self.disconnect()
        while True:
            try:
                self.socket = None
                async with asyncio.timeout(SILENCE_SECONDS):
                    await self.connect()
                await self._persist("room.join", code=self.code)
                failures = 0
                while True:
                    await self._take_a_turn()
            except DROPS:
                self.is_resting = False
                self.troubles[f"drop {self.socket and self.socket.close_code}"] += 1
                if self.socket:
                    self.socket.transport.abort()
                    await self.disconnect()
                failures += 1
                backoff = min(LONGEST_BACKOFF_SECONDS, 0.25 * 2**failures)
                await asyncio.sleep(backoff * self._luck.uniform(0.25, 1))

    async def _take_a_turn(self):
        if self._unanswered:
            await self._send_the_move()
        elif self._may_move.is_set():
            game = await self._game_to_play()
            self._unanswered = game["id"], game["seq"] + 1, self._choose(game)
        else:
            self.is_resting = True
            with suppress(TimeoutError):  # Raises if the socket closes.
                await self.until(self._may_move.is_set, 0.1)

    async def _send_the_move(self):
        (game_id, seq, move), sent_at = self._unanswered, time.monotonic()
        after = (await self._persist("move", game=game_id, seq=seq, move=move))["game"]
        self.acknowledged.append(Acknowledged(game_id, seq, move, after, sent_at, time.monotonic()))
        self._games[game_id], self._unanswered = after, None
        await asyncio.sleep(self._luck.uniform(0, THINKING_SECONDS))

    async def _game_to_play(self):
        if self.room["host"] == self.id and self.room["phase"] in ("lobby", "finished"):
            await self._start()
        raced = self.room["phase"] == "racing" and self.row()["game"]
        if raced and raced not in self._games:
            self._games[raced] = (await self._persist("game.get", game=raced))["game"]
        for game_id in (raced, self._practice):
            if game_id and self._games[game_id]["status"] == "playing":
                return self._games[game_id]
        game = (await self._persist("game.start", mode=self.room["mode"], deal="fresh"))["game"]
        self._practice, self._games[game["id"]] = game["id"], game
        return game

    async def _start(self):
        if not self.match:
            await self._persist("room.start", tolerating="race.running")
        elif not self.room["match"] or self.room["match"]["over"]:
            await self._persist("match.start", tolerating="race.running", modes=self.match)

    def _choose(self, game):
        """Mostly well. A slip changes so little that a doubled one would be easy to miss."""
        move = good_move(game)
        if game["seq"] >= 40:
            return {"do": "quit"}
        if self._luck.random() > 0.1:
            return move
        return {"sum": {"do": "sum", "total": 999}, "crunch": {"do": "pass"}}.get(move["do"], move)

    async def _persist(self, op, tolerating=None, **fields):
        while True:
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    return await self.ask(op, **fields)
            except RefusedError as refusal:
                if refusal.error == tolerating:
                    return None
                if refusal.error != "server.unavailable":
                    raise
                self.troubles[f"{op} unavailable"] += 1
                await asyncio.sleep(RETRY_SECONDS)
