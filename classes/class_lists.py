"""Reading the list of names that a teacher pasted, from a register or a spreadsheet.

When in doubt a line is kept: a stray entry does no harm, but a missing pupil has no name to tap.
"""

import csv
import re
from contextlib import suppress
from itertools import zip_longest

from django.utils.translation import gettext as _

from accounts.names import MAX_NAME_LENGTH, cut_name, name_key, tidy_name
from core.refusals import Code, Refusal
from rooms.state.attendance import MAX_RACERS

Rows = list[list[str]]

#: How far down a header may stand, under a title.
_TITLE_ROWS = 6
_MARKER = re.compile(r"^(?:[(#]?\d+[.):]?\s+|\d+[.)])?(?:[-–—*•·◦▪●☐][\ufe0e\ufe0f]?\s*)?")
#: A spreadsheet quotes a cell that holds a line break, such as an address.
_QUOTED_CELL = re.compile(r'(?<=[\t,;])"[^"\t]*"(?![^\t,;\r\n])|(?<![^\r\n])"[^"\t]*"(?=[\t,;])')
_EMAIL = re.compile(r"[<(]?[^\s<(,;]{1,64}@\w[^\s,;]*")
_HEADING = re.compile(
    r"(?:(?:first|last|full|given|family|preferred|legal|pupil|student|child)(?:['’]?s)?[ _-]?)*"
    r"(?:fore|sur)?names?(?: ?\(s\))?:?|(?:pupils?|students?|children):?",
    re.IGNORECASE,
)
#: These can be surnames too, so they count as headings only side by side.
_SHORT_HEADINGS = {"first", "last"}
_TITLE_OR_TOTAL = re.compile(
    r"(?:class|year|grade|room|period|total|count|page)\b.*\d.*"
    r"|(?:class|pupil|student|name) (?:list|register|roster)\b.*|register:?|total:?|sep=.?|#.*",
    re.IGNORECASE,
)
_DETAIL = re.compile(r".*\d.*|[mf]|(?:fe)?male|boy|girl|yes|no|true|false", re.IGNORECASE)


def parse_names(pasted: str) -> list[str]:
    """Return one distinct, tidy name for each pupil, in the order given."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), pasted.replace("\0", ""))
    lines = [line for line in text.splitlines() if tidy_name(line)]
    names: dict[str, str] = {}
    for row in _name_columns(_table(lines)):
        if name := " ".join(cell for cell in row if any(map(str.isalpha, cell))):
            _add(names, name)
        if len(names) > MAX_RACERS:
            message = _("That list has more than %(limit)d names.") % {"limit": MAX_RACERS}
            raise Refusal(Code.PUPILS_INVALID, message)
    if lines and not names:
        raise Refusal(Code.PUPILS_INVALID, _("We found no names there. Put one name on each line."))
    return list(names.values())


def _table(lines: list[str]) -> Rows:
    text = "\n".join(lines)
    common = (mark for mark in "\t;|，、" if 2 * sum(mark in line for line in lines) >= len(lines))
    delimiter = next(common, "\t" if "\t" in text and "," not in text else ",")
    rows = [_cells(line, delimiter) for line in lines]
    if len(rows) == 1:
        return [[cell] for cell in rows[0]]
    if delimiter == "," and not _has_columns(rows):
        if all(len(row) > 2 for row in rows[:-1]) and ", " in text:  # A list that wrapped.
            return [[cell] for row in rows for cell in row]
        return [_cells(line, "\t") for line in lines]  # "Jones, Amy" is one pupil.
    return rows


def _cells(line: str, delimiter: str) -> list[str]:
    cells = [line]
    with suppress(csv.Error):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [_MARKER.sub("", _EMAIL.sub("", tidy_name(cell))).strip(",; ") for cell in cells]


def _has_columns(rows: Rows) -> bool:
    has_header = any(len(row) > 1 and _headings(row) for row in rows[:_TITLE_ROWS])
    return has_header or any(_DETAIL.fullmatch(cell) for row in rows for cell in row[2:])


def _headings(row: list[str]) -> list[int]:
    short = _SHORT_HEADINGS if {cell.lower() for cell in row} >= _SHORT_HEADINGS else ()
    return [i for i, cell in enumerate(row) if _HEADING.fullmatch(cell) or cell.lower() in short]


def _name_columns(rows: Rows) -> Rows:
    """Keep the columns that a header names or, without one, all that could hold names."""
    rows = [row for row in rows if any(row) and not _is_title_or_total(row)]
    headers = [index for index, row in enumerate(rows[:_TITLE_ROWS]) if _headings(row)]
    if headers:
        header = max(headers, key=lambda index: len(rows[index]))
        columns = _headings(rows[header])
        # In a single column that was sorted, the heading stands among the names.
        is_sorted = header > 2 and len(rows[header]) == 1
        rows = [row for row in rows[0 if is_sorted else header :] if not _headings(row)]
    else:
        table = list(zip_longest(*rows, fillvalue=""))
        columns = [i for i, cells in enumerate(table) if not _are_details(cells)]
    # A pupil whose name was typed in the wrong column is still a pupil.
    picked = ([row[i] for i in columns if i < len(row)] for row in rows)
    return [
        cells if any(cells) else [cell for cell in row if not (columns and _are_details((cell,)))]
        for cells, row in zip(picked, rows, strict=True)
    ]


def _is_title_or_total(row: list[str]) -> bool:
    words = [cell for cell in row if any(map(str.isalpha, cell))]
    return len(words) == 1 and bool(_TITLE_OR_TOTAL.fullmatch(words[0]))


def _are_details(cells: tuple[str, ...]) -> bool:
    return all(_DETAIL.fullmatch(cell) for cell in cells if cell)


def _add(names: dict[str, str], name: str) -> None:
    for number in range(1, MAX_RACERS + 2):
        suffix = f" {number}" if number > 1 else ""
        room = MAX_NAME_LENGTH - len(suffix)
        distinct = (name if len(name) <= room else f"{cut_name(name, room - 1)}…") + suffix
        if name_key(distinct) not in names:
            names[name_key(distinct)] = distinct
            return
