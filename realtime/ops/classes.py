"""Tapping a name on a class's list, and ending a lesson."""

from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act
from rooms import classes


@handles(protocol.ClassClaim)
async def claim(client: Client, request: protocol.ClassClaim) -> Reply:
    return await act(client, classes.claim_name, request.name)


@handles(protocol.ClassUndo)
async def undo(client: Client, request: protocol.ClassUndo) -> Reply:
    return await act(client, classes.undo_claim, request.player)


@handles(protocol.ClassEnd)
async def end_lesson(client: Client, request: protocol.ClassEnd) -> Reply:
    return await act(client, classes.end_lesson)
