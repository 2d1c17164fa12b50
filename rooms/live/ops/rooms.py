from collections.abc import Callable
from typing import Concatenate, ParamSpec

from rooms import hosting, seating
from rooms.changes import not_joined
from rooms.live import protocol
from rooms.live.ops.table import Client, Reply, handles
from rooms.models import DealChoice, Room
from rooms.presence import Visit
from rooms.snapshot import RoomView, read_room

P = ParamSpec("P")


@handles(protocol.RoomCreate)
async def create(client: Client, request: protocol.RoomCreate) -> Reply:
    deal = request.deal or DealChoice.AUTO
    return await _enter(
        client,
        lambda visit: seating.create_room(
            client.player_id, request.mode, deal, request.watch, visit
        ),
    )


@handles(protocol.RoomJoin)
async def join(client: Client, request: protocol.RoomJoin) -> Reply:
    return await _enter(
        client,
        lambda visit: seating.join_room(client.player_id, request.code, request.watch, visit),
    )


@handles(protocol.RoomLeave)
async def leave(client: Client, request: protocol.RoomLeave) -> Reply:
    await client.hub.desk.run(seating.leave_room, client.player_id, _followed_room(client))
    client.hub.unfollow(client)
    return {}


@handles(protocol.RoomChoose)
async def choose(client: Client, request: protocol.RoomChoose) -> Reply:
    return await _act(client, hosting.choose_race, request.mode, request.deal)


@handles(protocol.RoomStart)
async def start(client: Client, request: protocol.RoomStart) -> Reply:
    return await _act(client, hosting.start_race)


@handles(protocol.RoomEnd)
async def end(client: Client, request: protocol.RoomEnd) -> Reply:
    return await _act(client, hosting.end_race)


@handles(protocol.RoomKick)
async def kick(client: Client, request: protocol.RoomKick) -> Reply:
    return await _act(client, hosting.kick_player, request.player)


async def _enter(client: Client, take_seat: Callable[[Visit], Room]) -> Reply:
    visit = client.hub.new_visit()

    def job() -> tuple[Room, RoomView]:
        room = take_seat(visit)
        return room, read_room(room.pk).view

    room, view = await client.hub.desk.run(job)
    client.hub.follow(client, room, visit)
    return {"room": view}


async def _act(
    client: Client,
    action: Callable[Concatenate[str, int, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Reply:
    """Run an action on the room that the socket follows, and answer with that room."""
    room_id = _followed_room(client)

    def job() -> RoomView:
        action(client.player_id, room_id, *args, **kwargs)
        return read_room(room_id).view

    return {"room": await client.hub.desk.run(job)}


def _followed_room(client: Client) -> int:
    if following := client.hub.following.get(client):
        return following.room_id
    raise not_joined()
