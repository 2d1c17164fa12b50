"""Reading the list of names that a teacher pasted, from a register or a spreadsheet."""

import csv
import re
from contextlib import suppress

from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH, name_key, tidy_name
from accounts.refusal import Refusal
from rooms.seating import MAX_RACERS

_MARKER = re.compile(r"^(?:\(?\d+[.):]?\s+|\d+[.)]|[-–—*•·◦▪]\s*)")
_HEADING = re.compile(
    r"(?:(?:first|last|full|given|family|preferred|pupil|student|child|class)(?:'?s)?[ _-]?)?"
    r"(?:names?|list)?:?|(?:fore|sur)names?:?|children:?",
    re.IGNORECASE,
)


def parse_names(pasted: str) -> list[str]:
    """Return one distinct, tidy name for each pupil, in the order given."""
    lines = [line for line in pasted.replace("\0", "").splitlines() if line.strip()]
    if len(lines) == 1:
        rows = [[cell] for cell in re.split(r"[,;\t]", lines[0])]
    else:
        delimiter = "\t" if "\t" in pasted else ";"
        rows = [_cells(line, delimiter) for line in lines]
    rows = [[tidy_name(cell).strip('",; ') for cell in row] for row in rows]

    names: dict[str, str] = {}
    for row in _name_columns(rows):
        cells = (_MARKER.sub("", cell) for cell in row if _could_be_a_name(cell))
        if name := " ".join(cells):
            _add(names, name)
        if len(names) > MAX_RACERS:
            message = _("That list has more than %(limit)d names.") % {"limit": MAX_RACERS}
            raise Refusal("pupils.invalid", message)
    if lines and not names:
        raise Refusal("pupils.invalid", _("We found no names there. Put one name on each line."))
    return list(names.values())


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        return next(csv.reader([line], delimiter=delimiter))
    return [line]


def _name_columns(rows: list[list[str]]) -> list[list[str]]:
    """If there is a header, drop it and any title above it, and keep the columns that it names."""
    header = None
    for index, row in enumerate(rows[:3]):
        if columns := [i for i, cell in enumerate(row) if cell and _HEADING.fullmatch(cell)]:
            header = index, columns
    if header is None:
        return rows
    index, columns = header
    return [[row[i] for i in columns if i < len(row)] for row in rows[index + 1 :]]


def _could_be_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"\w@\w", cell)


def _add(names: dict[str, str], name: str) -> None:
    for number in range(1, MAX_RACERS + 2):
        suffix = f" {number}" if number > 1 else ""
        room = MAX_NAME_LENGTH - len(suffix)
        distinct = (name if len(name) <= room else f"{name[: room - 1].rstrip()}…") + suffix
        if name_key(distinct) not in names:
            names[name_key(distinct)] = distinct
            return
