"""The six kinds of people in the tables of who may do what, around one room."""

from accounts.models import Player
from moderation.actions import ban_player
from rooms.models import Room
from tests.moderation.staff import new_moderator
from tests.support.races import Party

ROLES = ("stranger", "member", "watcher", "host", "banned", "moderator")


def gather(clock, *, racing=False, is_class=False):
    """The stranger is a guest with no seat, and nor has the moderator one."""
    party = Party(clock, "host", "member", "rival", "banned", mode="bunny-1")
    party.join("watcher", watch=True)
    party.player("stranger")
    party.ids["moderator"] = new_moderator(f"mo-{party.room.code}").pk
    if is_class:
        Room.objects.filter(pk=party.room.pk).update(is_class=True, pupils=["Ada"])
    if racing:
        party.go()
    ban_player(Player.objects.get(pk=party.ids["banned"]), "Rude")
    return party
