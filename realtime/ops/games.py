"""Starting a game to play alone, and fetching or moving in any game, alone or in a race."""

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from accounts.devices.sessions import in_lesson
from classes.actions.taps import practise_as_member
from core import clock
from games.actions.derived_figures import store_missing_figures
from games.actions.moves import MoveRequest
from games.actions.starts import start_daily, start_fresh, start_same_deal
from games.models import Game
from games.state.lookups import require_game
from games.visibility import GameView, show_game
from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from rooms.permissions import is_member


@handles(protocol.Ping)
async def ping(client: Client, request: protocol.Ping) -> Reply:
    now = clock.to_ms(timezone.now())
    return {"now": now, "build": settings.BUILD, "language": client.language}


@handles(protocol.GameStart)
async def start(client: Client, request: protocol.GameStart) -> Reply:
    following = client.hub.following.get(client)

    def job() -> Game:
        player_id, mode, timed = client.player_id, request.mode, request.timed
        if client.identity.is_borrowed:
            if following is None or request.deal != "fresh" or request.same_as is not None:
                raise in_lesson()
            return practise_as_member(player_id, following.room_id, mode, timed)
        if request.same_as is not None:
            return start_same_deal(player_id, mode, request.same_as, timed)
        if request.deal == "daily":
            return start_daily(player_id, mode, request.date, timed)
        return start_fresh(player_id, mode, timed)

    return own_game(client, await client.hub.database.run(lambda: store_missing_figures(job())))


@handles(protocol.GameGet)
async def get(client: Client, request: protocol.GameGet) -> Reply:
    return {"game": await client.hub.database.run(fetch_game, client, request.game)}


@handles(protocol.Move)
async def move(client: Client, request: protocol.Move) -> Reply:
    intention = MoveRequest(client.player_id, request.game, request.seq, request.move)
    return own_game(client, await client.hub.writer.move(intention))


def own_game(client: Client, game: Game) -> Reply:
    return {
        "game": show_game(
            client.player_id, game, client.origin, room_path=_shared_from(client, game)
        )
    }


def fetch_game(client: Client, game_id: str) -> GameView:
    """Call on the database thread."""
    game = store_missing_figures(require_game(game_id))
    return show_game(client.player_id, game, client.origin, is_member, _shared_from(client, game))


def _shared_from(client: Client, game: Game) -> str | None:
    """Give the address of the friends' room that the socket follows, if the game is that room's."""
    room = client.hub.view_followed_by(client) if game.ended_at else None
    if room is None or room.is_class:
        return None
    is_raced = any(row.game == game.pk for row in room.rows)
    is_daily = room.today and (game.deal.date, game.deal.mode) == (
        room.today.date,
        room.today.levels.get(game.player_id, room.today.mode),
    )
    return reverse("room", args=[room.code]) if is_raced or is_daily else None
