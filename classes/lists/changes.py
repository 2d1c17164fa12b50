"""Who a new list would add, keep and archive, and what each would be called."""

from collections import Counter
from dataclasses import dataclass
from string import digits
from typing import NamedTuple

from accounts.names import name_key
from classes.lists.names import ListedName, short_forms, take_name
from classes.models import Listing, Pupil


class Match(NamedTuple):
    name: str
    #: None for someone new.
    pupil: Pupil | None
    #: What `Pupil.name_check` should be.
    check: int | None


@dataclass(frozen=True)
class ListChanges:
    matches: list[Match]
    archived: list[Pupil]

    def names_that_were(self, listing: Listing | None) -> list[str]:
        return [m.name for m in self.matches if (m.pupil and m.pupil.listing) == listing]


def changes_to(pupils: list[Pupil], names: list[ListedName], *, short: bool) -> ListChanges:
    """Shortening gives a new pupil the shortest name that is nobody else's, and renames nobody."""
    found = _find(pupils, names)
    taken = {name_key(pupil.name) for pupil in pupils}
    uses = Counter(key for each in names for key in _keys(each.short_forms))
    matches = []
    for each in names:
        pupil = found.get(each.whole)
        if pupil and name_key(pupil.name) == name_key(each.whole):
            matches.append(Match(each.whole, pupil, pupil.name_check))
        elif pupil and short and len(pupil.name) <= len(each.whole):
            matches.append(Match(pupil.name, pupil, each.check))
        elif short and not pupil:
            free = (
                f for f in each.short_forms if uses[name_key(f)] == 1 and name_key(f) not in taken
            )
            name = take_name(next(free, each.short_forms[0]), taken)
            matches.append(Match(name, None, None if name == each.whole else each.check))
        else:
            matches.append(Match(take_name(each.whole, taken), pupil, None))
    gone = [p for p in pupils if p.listing == Listing.LISTED and p not in found.values()]
    return ListChanges(matches, gone)


def _find(pupils: list[Pupil], names: list[ListedName]) -> dict[str, Pupil]:
    """Match the same name, then the name that one was shortened from, then a lone likeness."""
    by_key = {name_key(pupil.name): pupil for pupil in pupils}
    found = {
        each.whole: pupil for each in names if (pupil := by_key.pop(name_key(each.whole), None))
    }
    for each in (each for each in names if each.whole not in found):
        forms, check = _keys(each.short_forms), each.check
        same = (k for k, p in by_key.items() if p.name_check == check and k.rstrip(digits) in forms)
        if key := next(same, None):
            found[each.whole] = by_key.pop(key)

    unchecked = {
        key: _keys(short_forms([p.name])) for key, p in by_key.items() if p.name_check is None
    }
    rest = [
        (each, _keys(each.short_forms), name_key(each.whole))
        for each in names
        if each.whole not in found
    ]
    alike = [
        (each.whole, key)
        for each, forms, whole in rest
        for key, own_forms in unchecked.items()
        if key in forms or whole in own_forms
    ]
    counts = Counter(side for pair in alike for side in enumerate(pair))
    return found | {
        name: by_key[key] for name, key in alike if counts[0, name] == counts[1, key] == 1
    }


def _keys(names: list[str]) -> set[str]:
    return set(map(name_key, names))
