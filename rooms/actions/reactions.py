"""A handful of preset reactions. With no free text, there is nothing to moderate."""

from typing import Literal

from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from core.throttles import REACTIONS, Requester
from rooms.models import Room
from rooms.permissions import require_member
from rooms.signals import player_reacted

ReactionName = Literal["nice", "wow", "oops", "close", "good_game", "again"]


def react_as_member(player_id: str, room_id: int, reaction: ReactionName) -> None:
    if not require_member(player_id, room_id).room.reactions:
        raise Refusal(Code.ROOM_NO_REACTIONS, _("Reactions are turned off in this room."))
    REACTIONS.spend(Requester(player_id))
    player_reacted.send(Room, room_id=room_id, player_id=player_id, reaction=reaction)
