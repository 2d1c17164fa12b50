"""The class's list as JSON: pasting one, previewing that first, and reading the cards."""

import re
from typing import Any

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.devices.sessions import the_player
from classes.actions.pupils import set_list_as_teacher
from classes.lists.changes import ListChanges, changes_to
from classes.lists.names import names_in
from classes.lists.table import Table
from classes.models import Listing
from classes.views.access import find_own_class
from core.http import read_json
from core.refusals import Code, Refusal
from rooms.models import Room

#: Counted before anything is read. The longest list has 200 rows of 60 columns.
MOST_CELLS = 15_000
_CELL_END = re.compile(r"[\t,;|，、\n]|\r(?!\n)")


class ListRequest(msgspec.Struct):
    text: str
    columns: list[int] | None = None
    #: Which of the preview's rows are pupils.
    ticked: list[int] | None = None
    shorten: bool = False
    preview: bool = False


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def class_list(request: HttpRequest, code: str) -> JsonResponse:
    room = find_own_class(request, code)
    if request.method != "POST":
        pupils = room.pupils.listed().select_related("player__card")
        listed = [
            {"player": p.pk, "name": p.name, "card": p.player.card.spaced_code} for p in pupils
        ]
        return JsonResponse({"pupils": listed})

    asked = read_json(request, ListRequest)
    if len(_CELL_END.findall(asked.text)) > MOST_CELLS:
        message = _("That is too much for one class. Copy only its rows, or only the name columns.")
        raise Refusal(Code.PUPILS_INVALID, message)
    table = Table(asked.text)
    if asked.preview:
        return JsonResponse(_preview(room, table, asked))
    names = names_in(table, asked.columns, asked.ticked, first_name_first=asked.shorten)
    if asked.text.strip() and not names:
        raise Refusal(Code.PUPILS_INVALID, _("We found no names there. Put one name on each line."))
    changes = set_list_as_teacher(the_player(request).pk, room.pk, names, short=asked.shorten)
    return JsonResponse(_describe(changes))


def _preview(room: Room, table: Table, asked: ListRequest) -> dict[str, Any]:
    """Where the columns are in doubt, none is chosen, and so there are no names yet."""
    guess = table.name_columns(first_name_first=asked.shorten)
    columns = asked.columns if asked.columns is not None or guess is not None else []
    names = names_in(table, columns, asked.ticked, first_name_first=asked.shorten)
    return _describe(changes_to(list(room.pupils.lasting()), names, short=asked.shorten)) | {
        "rows": table.rows,
        "columns": guess if columns is None else columns,
        "ticked": table.pupil_rows if asked.ticked is None else asked.ticked,
    }


def _describe(changes: ListChanges) -> dict[str, Any]:
    return {
        "pupils": [match.name for match in changes.matches],
        "added": changes.names_that_were(None),
        "kept": changes.names_that_were(Listing.LISTED),
        "restored": changes.names_that_were(Listing.ARCHIVED),
        "archived": [pupil.name for pupil in changes.archived],
    }
