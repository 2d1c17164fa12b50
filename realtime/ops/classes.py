"""Tapping a name on a class's list, and ending a lesson."""

from classes.actions import claim_name_as_member, end_lesson_as_teacher, undo_claim_as_teacher
from realtime import protocol
from realtime.ops.registry import Client, Reply, handles
from realtime.ops.rooms import act


@handles(protocol.ClassClaim)
async def claim(client: Client, request: protocol.ClassClaim) -> Reply:
    return await act(client, claim_name_as_member, request.name)


@handles(protocol.ClassUndo)
async def undo(client: Client, request: protocol.ClassUndo) -> Reply:
    return await act(client, undo_claim_as_teacher, request.player)


@handles(protocol.ClassEnd)
async def end_lesson(client: Client, request: protocol.ClassEnd) -> Reply:
    return await act(client, end_lesson_as_teacher)
