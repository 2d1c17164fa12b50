"""Running a room: its races, its settings, its members and its class."""

from rooms import classes, hosting, racing
from rooms.live import protocol
from rooms.live.ops.rooms import act, followed_room
from rooms.live.ops.table import Client, Reply, handles


@handles(protocol.RoomChoose)
async def choose(client: Client, request: protocol.RoomChoose) -> Reply:
    bots = None if request.bots is None else [int(strength) for strength in request.bots]
    return await act(client, racing.choose_race, request.mode, request.deal, request.minutes, bots)


@handles(protocol.RoomStart)
async def start(client: Client, request: protocol.RoomStart) -> Reply:
    return await act(client, racing.start_race)


@handles(protocol.RoomExtend)
async def extend(client: Client, request: protocol.RoomExtend) -> Reply:
    return await act(client, racing.extend_race, request.minutes)


@handles(protocol.RoomEnd)
async def end(client: Client, request: protocol.RoomEnd) -> Reply:
    return await act(client, racing.end_race)


@handles(protocol.RoomSet)
async def set_up(client: Client, request: protocol.RoomSet) -> Reply:
    return await act(client, hosting.set_up_room, request.name, request.locked, request.reactions)


@handles(protocol.RoomNewCode)
async def new_code(client: Client, request: protocol.RoomNewCode) -> Reply:
    return await act(client, hosting.change_code)


@handles(protocol.RoomClose)
async def close(client: Client, request: protocol.RoomClose) -> Reply:
    await client.hub.desk.run(hosting.close_room, client.player_id, followed_room(client))
    client.hub.unfollow(client)
    return {}


@handles(protocol.RoomMembers)
async def members(client: Client, request: protocol.RoomMembers) -> Reply:
    found, pupils = await client.hub.desk.run(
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


@handles(protocol.ClassClaim)
async def claim(client: Client, request: protocol.ClassClaim) -> Reply:
    return await act(client, classes.claim_name, request.name)


@handles(protocol.ClassUndo)
async def undo(client: Client, request: protocol.ClassUndo) -> Reply:
    return await act(client, classes.undo_claim, request.player)


@handles(protocol.ClassEnd)
async def end_lesson(client: Client, request: protocol.ClassEnd) -> Reply:
    return await act(client, classes.end_lesson)
