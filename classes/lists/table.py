"""Pasted text as a table, with a guess at its pupils' rows and its name columns.

The columns are guessed only where that is safe, since another may hold a password or a diagnosis.
"""

import csv
import re
from contextlib import suppress

from accounts.names import tidy_name

Rows = list[list[str]]

MOST_COLUMNS = 60
#: How far down a header may stand, under a title.
_TITLE_ROWS = 6
_MARKER = re.compile(r"^(?:[(#]?\d+[.):]?\s+|\d+[.)])?(?:[-–—*•·◦▪●☐][\ufe0e\ufe0f]?\s*)?")
#: A spreadsheet quotes a cell that holds a line break, such as an address.
_QUOTED_CELL = re.compile(r'(?<=[\t,;])"[^"\t]*"(?![^\t,;\r\n])|(?<![^\r\n])"[^"\t]*"(?=[\t,;])')
_EMAIL = re.compile(r"[<(]?[^\s<(,;]{1,64}@\w[^\s,;]*")
_HEADING = re.compile(
    r"(?:(?:legal|preferred|full|pupil|student|child)s?)*(?:"
    r"(?P<first>(?:first|given|fore|vor)name|prénom|nombre|имя)"
    r"|(?P<last>(?:last|family|sur|nach)name|apellido|фамилия)"
    r"|name(?:of(?:pupil|student|child))?|nom|pupil|student|children)s?"
)
_TITLE_OR_TOTAL = re.compile(
    r"(?:class|year|grade|room|period|total|count|page)\b.*\d.*|points possible|register|total"
    r"|.*:.*|(?:class|pupil|student|name) (?:list|register|roster)\b.*|sep=.?|#.*",
    re.IGNORECASE,
)
_DETAIL = re.compile(r"(?i).*\d.*|[mf]|(?:fe)?male|boy|girl|yes|no|true|false|present|absent|")
_NEED = re.compile(r"(?i)dys(?:lex|prax|calc)|autis|asthma|adhd|allerg|diabet|epilep")
_PUPIL_ROLES = {"student", "pupil"}
_ROLES = _PUPIL_ROLES | {"teacher", "staff", "aide", "administrator", "guardian", "parent"}


class Table:
    def __init__(self, pasted: str) -> None:
        rows = [row[:MOST_COLUMNS] for row in _read(pasted) if any(map(str.isalpha, "".join(row)))]
        self.width = max(map(len, rows), default=0)
        self.rows = [row + [""] * (self.width - len(row)) for row in rows]
        self._role = next((i for i in range(self.width) if self._holds_roles(i)), None)
        headers = [row for row in self.rows[:_TITLE_ROWS] if self._headings(row)]
        self._header = max(headers, key=lambda row: sum(map(bool, row)), default=[])
        start = self.rows.index(self._header) if self._header else 0
        # In a single column that was sorted, the heading stands among the names.
        start = 0 if self.width == 1 and start > 2 else start
        self.pupil_rows = [i for i in range(start, len(rows)) if self._is_pupil(self.rows[i])]

    def name_columns(self, *, first_name_first: bool = False) -> list[int] | None:
        """Return None if they are in doubt."""
        kinds = self._headings(self._header)
        parts = [i for i in kinds if kinds[i]]
        if sorted(kinds[i] for i in parts) == ["first", "last"]:
            return sorted(parts, key=kinds.__getitem__) if first_name_first else parts
        cells = {i: [self.rows[r][i] for r in self.pupil_rows] for i in range(self.width)}
        worded = [i for i in cells if i != self._role and any(map(str.isalpha, "".join(cells[i])))]
        found = [*kinds] or [i for i in worded if not all(map(_DETAIL.fullmatch, cells[i]))]
        found = found or worded
        is_pair = len(found) == 2 and _are_first_and_last(*(cells[i] for i in found))
        return found if len(found) < 2 or is_pair else None

    def _holds_roles(self, column: int) -> bool:
        return sum(row[column].lower() in _ROLES for row in self.rows) * 2 > max(len(self.rows), 2)

    def _headings(self, row: list[str]) -> dict[int, str]:
        return {i: kind for i, kind in _headings(row).items() if i != self._role}

    def _is_pupil(self, row: list[str]) -> bool:
        words = [cell for cell in row if any(map(str.isalpha, cell))]
        is_title = len(words) == 1 and _TITLE_OR_TOTAL.fullmatch(words[0])
        is_staff = self._role is not None and row[self._role].lower() not in _PUPIL_ROLES
        return not (row == self._header or is_title or is_staff)


def _read(pasted: str) -> Rows:
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].split()), pasted.replace("\0", ""))
    lines = [line for line in text.splitlines() if line.strip(" \t,;") and tidy_name(line)]
    # A comma before a space may be a person's, as in "Jones, Amy".
    marks = {mark: sum(mark in line for line in lines) for mark in "\t;|，、"}
    marks[","] = sum(bool(re.search(r",\S", line)) for line in lines)
    delimiter = max(marks, key=marks.__getitem__) if any(marks.values()) else ""
    rows = [_cells(line, delimiter or ",") for line in lines]
    if len(rows) > 1 or any(map(_headings, rows)):
        later, is_lower = [cell for row in rows for cell in row[1:] if cell], text.islower()
        has_details = any(_DETAIL.fullmatch(cell) or cell.islower() != is_lower for cell in later)
        if delimiter or has_details or any(len(row) > 1 and _headings(row) for row in rows):
            return rows
        if len(rows[0]) < 3 or not (all(len(row) > 2 for row in rows[:-1]) or not rows[0][-1]):
            return [_cells(line, "\t") for line in lines]
    return [[cell] for row in rows for cell in row]  # Names that were typed in a run.


def _cells(line: str, delimiter: str) -> list[str]:
    cells = [line.lstrip("\ufeff")]
    with suppress(csv.Error):
        cells = next(csv.reader(cells, delimiter=delimiter, skipinitialspace=True))
    return [_MARKER.sub("", _EMAIL.sub("", tidy_name(cell))).strip(",; ") for cell in cells]


def _headings(row: list[str]) -> dict[int, str]:
    """Map each column that is headed as a name to "first", "last" or ""."""
    words = ["".join(filter(str.isalnum, cell.lower())) for cell in row]
    if {"first", "last"} <= set(words):  # Alone, either could be a surname.
        words = [f"{word}name" if word in ("first", "last") else word for word in words]
    matches = map(_HEADING.fullmatch, words)
    return {i: match.lastgroup or "" for i, match in enumerate(matches) if match}


def _are_first_and_last(firsts: list[str], lasts: list[str]) -> bool:
    is_whole = sum(" " in name for name in firsts) * 2 > len(firsts)
    is_note = any(
        last.islower() and not first.islower() for first, last in zip(firsts, lasts, strict=True)
    )
    is_sparse = len({*lasts} - {""}) * 2 <= len(lasts) > 2
    return not (is_whole or is_note or is_sparse or _NEED.search(" ".join(lasts)))
