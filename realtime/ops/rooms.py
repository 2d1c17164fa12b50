"""Making, joining, leaving, setting up and closing a room."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from core.throttles import NEW_ROOMS
from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from rooms import hosting, seating
from rooms.changes import not_joined
from rooms.finding import find_room
from rooms.models import Room
from rooms.presence import Visit
from rooms.shapes import RoomView
from rooms.snapshot import read_room

P = ParamSpec("P")


@handles(protocol.RoomCreate)
async def create(client: Client, request: protocol.RoomCreate) -> Reply:
    NEW_ROOMS.spend(client.requester)
    choices = request.mode, request.deal, request.watch
    return await _enter(
        client,
        lambda visit: seating.create_room(
            client.player_id, *choices, visit, is_class=request.is_class
        ),
    )


@handles(protocol.RoomJoin)
async def join(client: Client, request: protocol.RoomJoin) -> Reply:
    def take_seat(visit: Visit) -> Room:
        code = find_room(request.code, client.requester).code
        return seating.join_room(
            client.player_id, code, request.watch, visit, as_screen=request.screen
        )

    return await _enter(client, take_seat)


@handles(protocol.RoomLeave)
async def leave(client: Client, request: protocol.RoomLeave) -> Reply:
    await client.hub.database.run(seating.leave_room, client.player_id, followed_room(client))
    client.hub.unfollow(client)
    return {}


@handles(protocol.RoomSet)
async def set_up(client: Client, request: protocol.RoomSet) -> Reply:
    return await act(client, hosting.set_up_room, request.name, request.locked, request.reactions)


@handles(protocol.RoomNewCode)
async def new_code(client: Client, request: protocol.RoomNewCode) -> Reply:
    return await act(client, hosting.change_code)


@handles(protocol.RoomClose)
async def close(client: Client, request: protocol.RoomClose) -> Reply:
    await client.hub.database.run(hosting.close_room, client.player_id, followed_room(client))
    client.hub.unfollow(client)
    return {}


async def _enter(client: Client, take_seat: Callable[[Visit], Room]) -> Reply:
    visit = client.hub.new_visit()

    def job() -> tuple[Room, RoomView]:
        room = take_seat(visit)
        return room, read_room(room.pk).view

    room, view = await client.hub.database.run(job)
    client.hub.follow(client, room, visit)
    return {"room": view}


async def act(
    client: Client,
    action: Callable[Concatenate[str, int, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Reply:
    """Run an action on the room that the socket follows, and answer with that room."""
    room_id = followed_room(client)

    def job() -> RoomView:
        action(client.player_id, room_id, *args, **kwargs)
        return read_room(room_id).view

    return {"room": await client.hub.database.run(job)}


def followed_room(client: Client) -> int:
    if following := client.hub.following.get(client):
        return following.room_id
    raise not_joined()
