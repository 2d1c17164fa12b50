"""Putting a class's list to the word filter."""

from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _

from accounts.word_filter import BlockedName, WordFilter
from core.refusals import Code, Refusal


class BlockedPupils(Refusal):
    """`name.blocked`, with the `names` refused and whether the teacher `may_vouch` for them all."""

    def __init__(self, refusals: Mapping[str, BlockedName]) -> None:
        self.names = list(refusals)
        barred = [name for name, refusal in refusals.items() if not refusal.may_vouch]
        self.may_vouch = not barred
        refused = _("The word filter refuses: %(names)s.") % {"names": "; ".join(self.names)}
        if barred:
            way_on = _("Only whoever runs this server can allow: %(names)s.") % {
                "names": "; ".join(barred)
            }
        else:
            way_on = _("You can keep real names for this class.")
        super().__init__(Code.NAME_BLOCKED, f"{refused} {way_on}")


def refuse_blocked(names: Iterable[str], *, vouched: bool) -> None:
    words = WordFilter()
    refusals = {
        name: refusal for name in names if (refusal := words.refusal_of(name, vouched=vouched))
    }
    if refusals:
        raise BlockedPupils(refusals)
