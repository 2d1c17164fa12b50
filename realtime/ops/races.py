"""Choosing, starting and ending a room's races."""

from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act
from rooms.actions.races import (
    choose_race_as_host,
    end_race_as_host,
    extend_race_as_host,
    start_race_as_host,
)


@handles(protocol.RoomChoose)
async def choose(client: Client, request: protocol.RoomChoose) -> Reply:
    bots = None if request.bots is None else [int(strength) for strength in request.bots]
    return await act(client, choose_race_as_host, request.mode, request.deal, request.minutes, bots)


@handles(protocol.RoomStart)
async def start(client: Client, request: protocol.RoomStart) -> Reply:
    return await act(client, start_race_as_host)


@handles(protocol.RoomExtend)
async def extend(client: Client, request: protocol.RoomExtend) -> Reply:
    return await act(client, extend_race_as_host, request.minutes)


@handles(protocol.RoomEnd)
async def end(client: Client, request: protocol.RoomEnd) -> Reply:
    return await act(client, end_race_as_host)
