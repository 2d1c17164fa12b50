"""The matches that a host can start with one tap. docs/rooms.md says how long they take."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

EASY, COMBO, BUNNY_1, BUNNY_2 = "cruncher-easy", "cruncher-combo", "bunny-1", "bunny-2"
#: Where someone plays this, the other games' races are at their lowest level too.
FOR_BEGINNERS = "cruncher-starter"


class ReadyMade(NamedTuple):
    name: Promise | str
    modes: list[str]
    #: The time limit of each race.
    minutes: int


FOR_FRIENDS = [
    ReadyMade(_("5 minutes"), [EASY, BUNNY_1, EASY], minutes=5),
    ReadyMade(
        _("15 minutes"), [EASY, BUNNY_1, COMBO, BUNNY_2, EASY, BUNNY_1, COMBO, EASY], minutes=5
    ),
]
#: A class has no last call, and someone always needs the whole time, so the limits set the length.
FOR_A_CLASS = [
    ReadyMade(_("Lesson starter, 7 minutes"), [EASY, BUNNY_1, EASY], minutes=2),
    ReadyMade(_("15 minutes"), [EASY, BUNNY_1, EASY, COMBO, BUNNY_2, COMBO, EASY], minutes=2),
]
