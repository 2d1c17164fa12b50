"""Choosing, starting and ending a room's races."""

from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act
from rooms import racing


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
