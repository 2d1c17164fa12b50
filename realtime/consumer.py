"""The one WebSocket. It decodes, routes and replies; the work is done elsewhere."""

import asyncio
import logging
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext as _

from accounts.bans import refuse_if_banned
from accounts.devices.sessions import Identity, identify
from core.db.outages import ServerError
from core.languages import language_for, match_language, speaking
from core.public_address import public_origin
from core.refusals import Code, Refusal
from core.throttles import Pace, Requester, TokenBucket
from games.actions.moves import StaleMove
from realtime.hub import Hub, get_hub
from realtime.ops import HANDLERS
from realtime.ops.games import own_game
from realtime.protocol import MAX_MESSAGE_BYTES, Close, Malformed, Request, decode, encode

logger = logging.getLogger(__name__)

MAX_SOCKETS_PER_PLAYER = 20

_CLOSE_CODES = {
    Code.PLAYER_UNKNOWN: Close.NO_PLAYER,
    Code.PLAYER_BANNED: Close.BANNED,
    Code.SERVER_UNAVAILABLE: Close.UNAVAILABLE,
}


class PlayConsumer(AsyncWebsocketConsumer):
    hub: Hub
    identity: Identity
    origin: str
    requester: Requester
    picked_language = ""
    admitted = False
    _browser_language: str
    _answering = False
    _answered: asyncio.Event | None = None

    @property
    def player_id(self) -> str:
        return self.identity.player_id

    @property
    def language(self) -> str:
        return self.picked_language or self._browser_language

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Handle each message as it comes.

        Channels would make a task for each, and first wait for its shared database thread, where
        one slow query stalls every socket.
        """
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
        finally:  # Daphne cancels a consumer that is still waiting long after its client left.
            self._withdraw()

    async def connect(self) -> None:
        self.hub = get_hub()
        self.bucket = TokenBucket()
        scope: dict[str, Any] = dict(self.scope)
        scheme = "https" if scope.get("scheme") == "wss" else "http"
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        query = QueryDict(scope.get("query_string", b""))
        self.origin = public_origin(scheme, headers[b"host"])
        accepted = headers.get(b"accept-language", "")
        self._browser_language = language_for(accepted, query.get("language"))
        await self.accept()
        try:
            session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
            self.identity, player = await self.hub.database.run(
                identify, session_key, query.get("player")
            )
            self.picked_language = match_language(player.language) or ""
            refuse_if_banned(player)
        except Refusal as refusal:
            await self.turn_away(refusal)
            return
        if self.hub.is_closing:
            await self._hang_up(Close.RESTARTING)
            return
        if len(self.hub.sockets.get(self.player_id, ())) >= MAX_SOCKETS_PER_PLAYER:
            await self._hang_up(Close.FLOODING)
            return
        self.requester = Requester(self.player_id, (scope.get("client") or [""])[0])
        self.hub.admit(self)
        self.admitted = True

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.admitted:
            return
        if len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self._hang_up(Close.TOO_BIG)
        elif (pace := self.bucket.spend()) is Pace.FLOODING:
            await self._hang_up(Close.FLOODING)
        else:
            self._answering = True
            with speaking(self.language):
                answer = await self._answer(text_data, pace)
            await self.push(answer)
            self._answering = False
            if self._answered:
                self._answered.set()

    async def push(self, frame: str) -> None:
        await self.base_send({"type": "websocket.send", "text": frame, "bytes": None})

    async def turn_away(self, refusal: Refusal) -> None:
        code = _CLOSE_CODES[refusal.code]
        if code is Close.BANNED:  # Daphne drops the reason from a close frame.
            with speaking(self.language):
                push = {"push": "banned", "message": refusal.message}
            await self.push(encode(push))
        await self._hang_up(code)

    async def send_away(self) -> None:
        self.admitted = False
        if self._answering:
            self._answered = asyncio.Event()
            await self._answered.wait()
        await self._hang_up(Close.RESTARTING)

    async def _answer(self, text: str | None, pace: Pace) -> str:
        try:
            request = decode(text)
        except Malformed as malformed:
            return encode(_refused(malformed.request_id, malformed) | {"detail": malformed.detail})
        try:
            return encode(await self._reply_to(request, pace))
        except Exception:
            logger.exception("A %s request failed.", type(request).__name__)
            return encode(_refused(request.id, ServerError()))

    async def _reply_to(self, request: Request, pace: Pace) -> dict[str, Any]:
        if pace is Pace.TOO_FAST:
            message = _("That was too fast. Wait a moment and try again.")
            return _refused(request.id, Refusal(Code.RATE_LIMITED, message))
        try:
            return {"id": request.id, "ok": True} | await HANDLERS[type(request)](self, request)
        except StaleMove as stale:
            return _refused(request.id, stale) | own_game(self, stale.game)
        except Refusal as refusal:
            return _refused(request.id, refusal)

    async def _hang_up(self, code: Close) -> None:
        self._withdraw()
        await self.close(code.value)

    def _withdraw(self) -> None:
        self.admitted = False
        # Also after a hang-up: a join that was then under way may have followed its room since.
        if hasattr(self, "identity"):
            self.hub.forget(self)


def _refused(request_id: object, refusal: Refusal) -> dict[str, Any]:
    return {
        "id": request_id,
        "ok": False,
        "error": refusal.code,
        "message": refusal.message,
    } | refusal.details
