"""The host's powers over a room's members."""

from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act, followed_room
from rooms import hosting


@handles(protocol.RoomMembers)
async def members(client: Client, request: protocol.RoomMembers) -> Reply:
    found, pupils = await client.hub.database.run(
        hosting.list_members, client.player_id, followed_room(client)
    )
    return {"members": found, "pupils": pupils}


@handles(protocol.RoomKick)
async def kick(client: Client, request: protocol.RoomKick) -> Reply:
    return await act(client, hosting.kick_player, request.player)


@handles(protocol.RoomReadmit)
async def readmit(client: Client, request: protocol.RoomReadmit) -> Reply:
    return await act(client, hosting.readmit_player, request.player)


@handles(protocol.RoomRename)
async def rename(client: Client, request: protocol.RoomRename) -> Reply:
    return await act(client, hosting.rename_member, request.player, request.name)


@handles(protocol.RoomHandOver)
async def hand_over(client: Client, request: protocol.RoomHandOver) -> Reply:
    return await act(client, hosting.hand_over, request.player)
