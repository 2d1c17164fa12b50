"""The kinds of people in the tables of who may do what, around one room."""

from datetime import date

from accounts.models import Player
from classes.actions.homework import set_homework_as_teacher
from classes.actions.teachers import accept_invitation, invite_as_teacher
from classes.models import SchoolClass
from moderation.actions import ban_player
from tests.moderation.staff import new_moderator
from tests.support.class_lists import paste_list
from tests.support.devices import School, Tablet
from tests.support.races import Party

ROLES = ("stranger", "member", "watcher", "host", "banned", "moderator")
CLASS_ROLES = ("stranger", "script", "in lesson", "at home", "teacher", "owner", "moderator")


def gather(clock, *, racing=False, is_class=False):
    """The stranger is a guest with no seat, and nor has the moderator one."""
    party = Party(clock, "host", "member", "rival", "banned", mode="bunny-1", is_class=is_class)
    party.join("watcher", watch=True)
    party.player("stranger")
    party.ids["moderator"] = new_moderator(f"mo-{party.room.code}").pk
    if is_class:
        party.do(paste_list, "Ada")
    if racing:
        party.go()
    ban_player(Player.objects.get(pk=party.ids["banned"]), "Rude")
    return party


def gather_class(clock):
    """Return a class that has run a race, with a device for each of `CLASS_ROLES`.

    Ann tapped her name, and Ben used his card at home. Cy has a tablet too, and Di has not come.
    """
    school, home = School(clock, ["Ann", "Ben", "Cy", "Di"], mode="bunny-1"), Tablet()
    home.become(card=school.cards["Ben"])
    colleague = school.player("Colleague")
    Player.objects.filter(pk=colleague).update(username=colleague)
    school.do(invite_as_teacher)
    accept_invitation(colleague, SchoolClass.objects.get(pk=school.room.pk).invitation)
    school.do(invite_as_teacher)
    school.join("Script")
    devices = {
        "stranger": Tablet(school.player("Stranger")),
        "script": Tablet(school.ids["Script"]),
        "in lesson": school.tap("Ann"),
        "at home": home,
        "teacher": Tablet(colleague),
        "owner": school.teacher,
        "moderator": Tablet(new_moderator(f"mo-{school.room.code}").pk),
    }
    school.tap("Cy")
    school.do(set_homework_as_teacher, "bunny-1", 2, date(2027, 6, 8))
    school.race_won_by("Ann")
    return school, devices
