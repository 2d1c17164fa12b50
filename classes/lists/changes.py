"""Who a new list would add, keep and archive, and what each would be called."""

from collections import Counter
from dataclasses import dataclass
from string import digits
from typing import NamedTuple

from accounts.names import name_key
from classes.lists.names import ListedName, check_of, short_forms, take_name, without_note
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
            own = (form for form in each.short_forms if uses[name_key(form)] == 1)
            free = (form for form in own if name_key(form) not in taken)
            name = take_name(next(free, each.short_forms[0]), taken)
            matches.append(Match(name, None, None if name == each.whole else each.check))
        else:
            matches.append(Match(take_name(each.whole, taken), pupil, None))
    gone = [p for p in pupils if p.listing == Listing.LISTED and p not in found.values()]
    return ListChanges(matches, gone)


def _find(pupils: list[Pupil], names: list[ListedName]) -> dict[str, Pupil]:
    """Map whole names to pupils, by the surest sign first."""
    found: dict[str, Pupil] = {}
    for pair_up in (_by_same_name, _by_shortened_name, _by_lone_likeness):
        free = {name_key(pupil.name): pupil for pupil in pupils if pupil not in found.values()}
        found |= pair_up(free, [each for each in names if each.whole not in found])
    return found


def _by_same_name(free: dict[str, Pupil], names: list[ListedName]) -> dict[str, Pupil]:
    return {each.whole: free[key] for each in names if (key := name_key(each.whole)) in free}


def _by_shortened_name(free: dict[str, Pupil], names: list[ListedName]) -> dict[str, Pupil]:
    found = {}
    for each in names:
        forms, checks = _keys(each.short_forms), (each.check, check_of(each.whole))
        same = (k for k, p in free.items() if p.name_check in checks and k.rstrip(digits) in forms)
        if key := next(same, None):
            found[each.whole] = free.pop(key)
    return found


def _by_lone_likeness(free: dict[str, Pupil], names: list[ListedName]) -> dict[str, Pupil]:
    """Match Amy Jones with Amy J or Amy Jones (new), either way round, unless a third is alike."""
    unchecked = {
        key: _keys([without_note(pupil.name), *short_forms([pupil.name])])
        for key, pupil in free.items()
        if pupil.name_check is None
    }
    pairs = []
    for each in names:
        whole, forms = name_key(each.whole), _keys([each.plain, *each.short_forms])
        pairs += [(each.whole, k) for k, own in unchecked.items() if k in forms or whole in own]
    of_name, of_pupil = Counter(name for name, _ in pairs), Counter(key for _, key in pairs)
    return {name: free[key] for name, key in pairs if of_name[name] == of_pupil[key] == 1}


def _keys(names: list[str]) -> set[str]:
    return set(map(name_key, names))
