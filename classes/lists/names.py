"""The names that a table gives: whole, or shortened to a first name and an initial."""

from collections import Counter
from dataclasses import dataclass
from itertools import count
from zlib import crc32

import regex
from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH, cut_name, name_key
from classes.lists.table import Table
from core.refusals import Code, Refusal
from rooms.state.attendance import MAX_RACERS

#: Enough to tell most surnames apart. Beyond that, namesakes are numbered.
_MOST_LETTERS = 3
_NOTE = regex.compile(r"[(\[].*?(?:[)\]]|$)| [-–—] .*")
_FULL_NAME = regex.compile(r"\p{Lu}\p{Ll}\S*(?: \p{Lu}\p{Ll}\S*)+")


@dataclass(frozen=True)
class ListedName:
    #: Distinct within its list, and no longer than a label can be.
    whole: str
    #: The same without any note, unless only notes tell it from another on the list.
    plain: str
    #: From the shortest up: "Amy J", "Amy Jo" and "Amy Jon".
    short_forms: list[str]

    @property
    def check(self) -> int:
        return check_of(self.plain)


def check_of(name: str) -> int:
    """One byte, which tells Ben Smith from Ben Stone without giving either surname away."""
    words = sorted(map(name_key, regex.findall(r"\w+", name)))
    return crc32("".join(words).encode()) % 256


def names_in(
    table: Table,
    columns: list[int] | None,
    rows: list[int] | None,
    *,
    first_name_first: bool = False,
) -> list[ListedName]:
    """Return a name for each pupil, in order. What is None is guessed."""
    chosen = table.name_columns(first_name_first=first_name_first) if columns is None else columns
    if chosen is None:
        message = _("We can't tell which columns hold the names. Pick them.")
        raise Refusal(Code.PUPILS_AMBIGUOUS, message)
    _require_within(chosen, table.width, _("The list has no column %(number)d."))
    _require_within(rows or [], len(table.rows), _("The list has no row %(number)d."))
    picked = (table.rows[row] for row in (table.pupil_rows if rows is None else rows))
    people = [parts for row in picked if (parts := _parts(row, chosen, is_guess=columns is None))]
    if len(people) > MAX_RACERS:
        message = _("That list has more than %(limit)d names.") % {"limit": MAX_RACERS}
        raise Refusal(Code.PUPILS_INVALID, message)
    return _listed(people)


def _listed(people: list[list[str]]) -> list[ListedName]:
    plains = [take_name(" ".join(map(without_note, parts)), set()) for parts in people]
    uses = Counter(map(name_key, plains))
    taken: set[str] = set()
    names = []
    for parts, plain in zip(people, plains, strict=True):
        whole = take_name(" ".join(parts), taken)
        is_distinct = uses[name_key(plain)] == 1
        names.append(ListedName(whole, plain if is_distinct else whole, short_forms(parts)))
    return names


def without_note(name: str) -> str:
    """Drop what is in brackets or after a dash, unless that is all there is."""
    return " ".join(_NOTE.sub("", name).split()) or name


def short_forms(parts: list[str]) -> list[str]:
    """Shorten "Amy Jones" or "Jones, Amy". A note goes too."""
    parts = list(map(without_note, parts))
    if len(parts) == 1:
        surname, comma, rest = parts[0].partition(",")
        words = parts[0].split()
        parts = [rest.split(",")[0].strip(), surname] if comma else [words[0], words[-1]]
        # One word, or a name that is short already, such as "Mary Ann S" or "Sam 2".
        if not comma and (len(words) == 1 or len(words[-1]) == 1 or not words[-1][0].isalpha()):
            return [" ".join(words)]
    surname = next((word for word in parts[-1].split() if not word.islower()), parts[-1])
    letters = regex.findall(r"\X", surname.title() if surname.isupper() else surname)
    return [f"{parts[0]} {''.join(letters[: n + 1])}".strip() for n in range(_MOST_LETTERS)]


def take_name(name: str, taken: set[str]) -> str:
    """Cut a name to the longest that a label can be, and number it if its key is taken."""
    for number in count(1):
        suffix = f" {number}" if number > 1 else ""
        room = MAX_NAME_LENGTH - len(suffix)
        distinct = (name if len(name) <= room else f"{cut_name(name, room - 1)}…") + suffix
        if name_key(distinct) not in taken:
            break
    taken.add(name_key(distinct))
    return distinct


def _require_within(indexes: list[int], size: int, message: str) -> None:
    for index in indexes:
        if not 0 <= index < size:
            raise Refusal(Code.PUPILS_INVALID, message % {"number": index})


def _parts(row: list[str], columns: list[int], *, is_guess: bool) -> list[str]:
    parts = [row[i] for i in dict.fromkeys(columns) if any(map(str.isalpha, row[i]))]
    filled = [cell for cell in row if cell]
    is_misplaced = is_guess and len(filled) == 1 and _FULL_NAME.fullmatch(filled[0])
    return parts or (filled if is_misplaced else [])
