"""A room's results as CSV that a spreadsheet opens as it is."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import asdict

from core import clock
from games.coach.debrief_records import Record
from games.models import Game
from games.results import by_place
from games.visibility import open_deals, standing_of
from rooms.actions.debrief_records import get_or_store_records
from rooms.models import Entry, Room
from rooms.permissions import require_page_access
from rooms.state.missed_sums import Misses, most_missed
from rooms.state.names import set_distinct_aliases, tell_apart
from rooms.state.results import members_of
from rooms.views.decorators import room_page

# A spreadsheet would run a cell that starts with one of these as a formula.
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r")
# A second player called May is "May 2", which a spreadsheet would read as a date.
_DATE = re.compile(r"(?:jan|mar|april|may|june|august) \d+", re.IGNORECASE)


def results_csv(room: Room) -> bytes:
    text = io.StringIO()
    header: list[object] = [
        _("Date"), _("Race"), _("Game"), _("Dice"), _("Name"), _("Place"), _("Result"),
        _("Rolls or rounds"), _("Done"), _("Out of"), _("Seconds"),
        _("Accuracy (%)"), _("Slips"), _("Bad passes"), _("Sums missed"),
        _("Room's most missed sums"), _("Room's most missed operations"),
    ]  # fmt: skip
    rows = [header, *_raced(room), *_played_alone(room)]
    csv.writer(text).writerows([*row, *[None] * (len(header) - len(row))] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after this mark.


def as_text(name: str) -> str:
    """Keep a name from being read as a formula, a number or a date."""
    is_risky = name.startswith(_FORMULA_STARTS) or not any(map(str.isalpha, name))
    return f"'{name}" if is_risky or _DATE.fullmatch(name) else name


def _raced(room: Room) -> Iterator[list[object]]:
    entries = Entry.objects.filter(race__room=room, race__settled_at__isnull=False)
    ordered = entries.select_related("race__deal", "player", "game__deal").order_by("race", "pk")
    # Mistakes give the dice away, so they are left out of a daily that the host has not ended.
    deals = {entry.race.deal for entry in ordered}
    shown = open_deals(room.host_id, deals, is_member=lambda player_id, deal: True)
    records = get_or_store_records([e for e in ordered if e.place and e.race.deal_id in shown])
    for _race, group in groupby(ordered, key=lambda entry: entry.race_id):
        racers = by_place(set_distinct_aliases(list(group)))
        shared = most_missed(records[entry] for entry in racers if entry in records)
        for entry in racers:
            row = _row(entry.game, str(entry), entry.result or {}, entry)
            yield row + _accuracy(records[entry], shared) if entry in records else row
            shared = Misses([], [])  # Only the race's first row lists the room's misses.


def _accuracy(record: Record, shared: Misses) -> list[object]:
    def listed(counted: list[tuple[str, int]]) -> str:
        return "; ".join(_("%(what)s, missed %(n)d×") % {"what": w, "n": n} for w, n in counted)

    missed = most_missed([record]).sums, shared.sums, shared.operations
    return [record.accuracy, record.slips, record.bad_passes, *map(listed, missed)]


def _played_alone(room: Room) -> Iterator[list[object]]:
    """Members' dailies played outside the room. A class's file leaves them out."""
    names = {} if room.is_class else tell_apart(members_of([room]))
    games = Game.objects.filter(
        player__in=names, deal__date__gte=clock.day_of(room.made_at), ended_at__isnull=False
    ).exclude(entries__race__room=room)
    for game in games.select_related("deal").order_by("deal__date", "deal__mode", "count"):
        yield _row(game, names[game.player_id], asdict(standing_of(game)), None)


def _row(game: Game, name: str, result: dict[str, Any], entry: Entry | None) -> list[object]:
    words = {"won": _("won"), "lost": _("lost"), "quit": _("quit"), "playing": _("unfinished")}
    when = timezone.localtime(entry.race.starts_at if entry else game.began_at)
    return [
        when.strftime("%Y-%m-%d %H:%M"),
        entry.race.number if entry else "",
        game.deal.get_mode_display(),
        game.deal.label,
        as_text(name),
        entry and entry.place,
        _("void") if game.void else words[result["status"]],
        result["count"],
        result["done"],
        result["of"],
        # Whole seconds, since the decimal mark differs from country to country.
        None if result["elapsed_ms"] is None else result["elapsed_ms"] // 1000,
    ]


@room_page
def spreadsheet(request: HttpRequest, room: Room) -> HttpResponse:
    require_page_access(request, room, as_host=True)
    return HttpResponse(
        results_csv(room),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="dicehop-{room.code}.csv"'},
    )
