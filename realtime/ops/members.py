"""The host's powers over a room's members."""

from classes.state.roll import listed_names
from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act, followed_room
from rooms.actions.members import (
    hand_over_as_owner,
    list_members_as_host,
    readmit_member_as_host,
    remove_member_as_host,
    rename_member_as_host,
)


@handles(protocol.RoomMembers)
async def members(client: Client, request: protocol.RoomMembers) -> Reply:
    room_id = followed_room(client)

    def job() -> Reply:
        found = list_members_as_host(client.player_id, room_id)
        return {"members": found, "pupils": listed_names(room_id)}

    return await client.hub.database.run(job)


@handles(protocol.RoomKick)
async def kick(client: Client, request: protocol.RoomKick) -> Reply:
    return await act(client, remove_member_as_host, request.player)


@handles(protocol.RoomReadmit)
async def readmit(client: Client, request: protocol.RoomReadmit) -> Reply:
    return await act(client, readmit_member_as_host, request.player)


@handles(protocol.RoomRename)
async def rename(client: Client, request: protocol.RoomRename) -> Reply:
    return await act(
        client, rename_member_as_host, request.player, request.name, vouched=request.allow
    )


@handles(protocol.RoomHandOver)
async def hand_over(client: Client, request: protocol.RoomHandOver) -> Reply:
    return await act(client, hand_over_as_owner, request.player)
