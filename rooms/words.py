"""What awards are called, for the pages that the server draws and those that scripts draw."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from rooms.scoring.awards import Feat

AWARD_NAMES: dict[Feat, Promise | str] = {
    "choices": _("Sharpest choices"),
    "mistakes": _("Fewest slips"),
    "comeback": _("Best comeback"),
    "speed": _("Quickest win"),
    "par": _("Beat the coach"),
}
