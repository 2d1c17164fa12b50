"""Who a new list would add, keep and archive."""

from collections import defaultdict
from dataclasses import dataclass

from accounts.names import name_key
from classes.lists.names import ListedName
from classes.models import Listing, Pupil


@dataclass(frozen=True)
class ListChanges:
    #: Each name on the new list, with the pupil whom it is, if the class has them already.
    matches: list[tuple[str, Pupil | None]]
    added: list[str]
    kept: list[str]
    #: Back from the archive, with their results.
    restored: list[str]
    archived: list[Pupil]


def changes_to(pupils: list[Pupil], names: list[ListedName]) -> ListChanges:
    """Amy J is the same pupil as Amy Jones, unless the list has another whom she could be."""
    unmatched = {name_key(pupil.name): pupil for pupil in pupils}
    found = {each.name: unmatched.pop(name_key(each.name), None) for each in names}
    claims: defaultdict[str, set[str]] = defaultdict(set)
    for each in (each for each in names if found[each.name] is None):
        for form in each.other_forms:
            claims[name_key(form)].add(each.name)
    for key in list(unmatched):
        if len(claims[key]) == 1 and found[name := claims[key].pop()] is None:
            found[name] = unmatched.pop(key)

    def named(listing: str | None) -> list[str]:
        return [name for name, pupil in found.items() if (pupil and pupil.listing) == listing]

    gone = [pupil for pupil in unmatched.values() if pupil.listing == Listing.LISTED]
    return ListChanges(
        list(found.items()), named(None), named(Listing.LISTED), named(Listing.ARCHIVED), gone
    )
