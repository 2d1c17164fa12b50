"""Our own rules and models behind a consumer written as Channels' tutorial would have it.

    daphne bench.textbook:application

Each move is one ORM transaction, a reply, and a `group_send` that every socket handles for itself.
"""

import os
from typing import Any

import django
import msgspec
from channels.auth import AuthMiddlewareStack
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.registry import parse_move

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from games.actions.deals import create_fresh_deal  # noqa: E402
from games.actions.starts import get_or_create_games  # noqa: E402
from games.models import Deal, Game, Move  # noqa: E402
from games.state.replay import advance  # noqa: E402
from games.visibility import show_game, standing_of  # noqa: E402

# Django's default would reopen the database for every move, which more than doubles its cost.
settings.DATABASES["default"]["CONN_MAX_AGE"] = None
# The quicker of channels-redis's two layers.
_LAYER = "channels_redis.pubsub.RedisPubSubChannelLayer"
settings.CHANNEL_LAYERS = {
    "default": {"BACKEND": _LAYER, "CONFIG": {"hosts": [settings.REDIS_URL]}}
}

_deals: dict[int, Deal] = {}


@database_sync_to_async
@transaction.atomic
def sit(player_id: str, room: int) -> Game:
    if room not in _deals:
        _deals[room] = create_fresh_deal("cruncher-hard")
    return get_or_create_games({player_id: _deals[room]})[player_id]


@database_sync_to_async
@transaction.atomic
def make_move(player_id: str, request: dict[str, Any]) -> Game:
    games = Game.objects.select_for_update().select_related("deal")
    game = games.get(pk=request["game"], player=player_id, seq=request["seq"] - 1)
    step = advance(game, parse_move(request["move"]), timezone.now())
    Move.objects.create(game=game, seq=step.game.seq, body=request["move"], at=step.at)
    step.game.save()
    return step.game


class TextbookConsumer(AsyncJsonWebsocketConsumer):
    group = ""

    async def receive_json(self, content: dict[str, Any], **kwargs: Any) -> None:
        player_id = self.scope["user"].pk  # type: ignore[union-attr]
        if content["op"] == "sit":
            self.group = f"room{content['room']}"
            await self.channel_layer.group_add(self.group, self.channel_name)
            game = await sit(player_id, content["room"])
        else:
            game = await make_move(player_id, content)
        view = msgspec.to_builtins(show_game(player_id, game, "http://localhost"))
        await self.send_json({"id": content["id"], "ok": True, "game": view})
        if content["op"] == "move":
            row = msgspec.json.decode(msgspec.json.encode(standing_of(game)))
            await self.channel_layer.group_send(self.group, {"type": "moved", "row": row})

    async def moved(self, event: dict[str, Any]) -> None:
        await self.send_json({"push": "rows", "rows": [event["row"]]})

    async def disconnect(self, code: int) -> None:
        if self.group:
            await self.channel_layer.group_discard(self.group, self.channel_name)


application = AuthMiddlewareStack(TextbookConsumer.as_asgi())
