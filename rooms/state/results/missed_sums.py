"""The sums and operations that a room missed most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.coach.debrief_records import Record

MOST_SUMS = 6

_OPERATIONS = {
    "+": _("Adding"),
    "carry": _("Adding past a ten"),
    "−": _("Taking away"),
    "×": _("Multiplying"),
    "÷": _("Dividing"),
}


@dataclass(frozen=True)
class Misses:
    """Sums and operations, each with how often it was missed, the commonest first."""

    sums: list[tuple[str, int]]
    operations: list[tuple[str, int]]


def most_missed(records: Iterable[Record], most_sums: int | None = MOST_SUMS) -> Misses:
    misses = [miss for record in records for miss in record.misses]
    operations = Counter(str(_OPERATIONS[sign]) for miss in misses for sign in miss.operations)
    sums = Counter(miss.sum for miss in misses)
    return Misses(sums.most_common(most_sums), operations.most_common())
