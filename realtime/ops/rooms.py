"""Making, joining, leaving, setting up and closing a room."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from core.throttles import NEW_ROOMS
from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from rooms.actions.rooms import (
    change_code_as_host,
    close_room_as_host,
    create_room,
    edit_room_as_host,
)
from rooms.actions.seats import join_room, leave_room_as_member
from rooms.actions.settlement import settle_and_read_room
from rooms.models import Presence, Room
from rooms.state.lookups import find_room, not_joined
from rooms.state.wire import RoomView

P = ParamSpec("P")


@handles(protocol.RoomCreate)
async def create(client: Client, request: protocol.RoomCreate) -> Reply:
    NEW_ROOMS.spend(client.requester)
    choices = request.mode, request.deal, request.watch
    return await _enter(
        client,
        lambda presence: create_room(
            client.player_id, *choices, presence, is_class=request.is_class
        ),
    )


@handles(protocol.RoomJoin)
async def join(client: Client, request: protocol.RoomJoin) -> Reply:
    def enter(presence: Presence) -> Room:
        code = find_room(request.code, client.requester).code
        return join_room(client.player_id, code, request.watch, presence, as_screen=request.screen)

    return await _enter(client, enter)


@handles(protocol.RoomLeave)
async def leave(client: Client, request: protocol.RoomLeave) -> Reply:
    await client.hub.database.run(leave_room_as_member, client.player_id, followed_room(client))
    client.hub.unfollow(client)
    return {}


@handles(protocol.RoomSet)
async def set_up(client: Client, request: protocol.RoomSet) -> Reply:
    return await act(client, edit_room_as_host, request.name, request.locked, request.reactions)


@handles(protocol.RoomNewCode)
async def new_code(client: Client, request: protocol.RoomNewCode) -> Reply:
    return await act(client, change_code_as_host)


@handles(protocol.RoomClose)
async def close(client: Client, request: protocol.RoomClose) -> Reply:
    await client.hub.database.run(close_room_as_host, client.player_id, followed_room(client))
    client.hub.unfollow(client)
    return {}


async def _enter(client: Client, enter: Callable[[Presence], Room]) -> Reply:
    presence = client.hub.new_presence()

    def job() -> tuple[Room, RoomView]:
        room = enter(presence)
        return room, settle_and_read_room(room.pk).view

    room, view = await client.hub.database.run(job)
    client.hub.follow(client, room, presence)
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
        return settle_and_read_room(room_id).view

    return {"room": await client.hub.database.run(job)}


def followed_room(client: Client) -> int:
    if following := client.hub.following.get(client):
        return following.room_id
    raise not_joined()
