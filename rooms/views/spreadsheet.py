"""A room's results as CSV that a spreadsheet opens as it is."""

from collections.abc import Iterator
from datetime import datetime
from itertools import chain

from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from core import clock
from core.db.batches import read_in_batches
from core.downloads import as_download
from core.spreadsheet import Cell, as_text, csv_lines
from games.coach.debrief_records import Record
from games.engine.rules import Progress
from games.models import Deal, Game
from games.visibility import Standing, open_deals, standing_of
from rooms.actions.debrief_records import get_or_store_records
from rooms.models import Entry, Race, Room
from rooms.permissions import require_page_access
from rooms.state.dailies import daily_results
from rooms.state.labels import Labels
from rooms.state.missed_sums import Misses, most_missed
from rooms.state.races import past_races, results_of
from rooms.views.decorators import room_page

RACES_AT_ONCE = 5
DAILIES_AT_ONCE = 20


def results_csv(room: Room, host_id: str) -> Iterator[bytes]:
    header: list[Cell] = [
        _("Date"), _("Race"), _("Game"), _("Dice"), _("Name"), _("Place"), _("Result"),
        _("Rolls or rounds"), _("Done"), _("Out of"), _("Seconds"),
        _("Accuracy (%)"), _("Slips"), _("Bad passes"), _("Sums missed"),
        _("Room's most missed sums"), _("Room's most missed operations"),
    ]  # fmt: skip
    rows = chain([header], _raced(room, host_id), _played_alone(room))
    return csv_lines([*row, *[None] * (len(header) - len(row))] for row in rows)


def _raced(room: Room, host_id: str) -> Iterator[list[Cell]]:
    labels, races = Labels(room), past_races(room).reverse()
    for batch in read_in_batches(races, RACES_AT_ONCE, Race.objects.select_related("deal")):
        # Mistakes give the dice away, so they are left out of a daily that the host has not ended.
        deals = {race.deal for race in batch}
        shown = open_deals(host_id, deals, is_member=lambda player_id, deal: True)
        for race in batch:
            yield from _race(race, labels, with_mistakes=race.deal_id in shown)


def _race(race: Race, labels: Labels, *, with_mistakes: bool) -> Iterator[list[Cell]]:
    results = {r.entry: r for r in results_of(race, labels, with_records=True) if r.entry}
    records = get_or_store_records(race.deal, [e for e in results if e.place and with_mistakes])
    shared, heading = most_missed(records.values()), _game(race.starts_at, race.number, race.deal)
    for entry, result in results.items():
        outcome = _outcome(result.standing, race.deal, is_void=result.place is None)
        row = [*heading, as_text(result.name), result.place, *outcome]
        yield row + _accuracy(records[entry], shared) if entry in records else row
        shared = Misses([], [])  # Only the race's first row lists the room's misses.


def _played_alone(room: Room) -> Iterator[list[Cell]]:
    """Members' dailies played outside its races, placed in the room. A class's file has none."""
    if not room.kind.counts_dailies:
        return
    dailies = Deal.objects.filter(date__gte=clock.day_of(room.made_at)).order_by("date", "mode")
    for deals in read_in_batches(dailies, DAILIES_AT_ONCE):
        ended = Game.objects.filter(deal__in=deals, ended_at__isnull=False)
        races = [race for race in Race.objects.filter(deal__in=deals) if race.room_id == room.pk]
        raced = set(Entry.objects.filter(race__in=races).values_list("game", flat=True))
        for deal, results in daily_results([room], ended)[room.pk].items():
            for result in (each for each in results if each.game.pk not in raced):
                outcome = _outcome(standing_of(result.game), deal, is_void=result.game.void)
                heading = _game(result.game.began_at, None, deal)
                yield [*heading, as_text(result.name), result.place, *outcome]


def _game(at: datetime | None, race_number: int | None, deal: Deal) -> list[Cell]:
    when = timezone.localtime(at).strftime("%Y-%m-%d %H:%M")
    return [when, race_number, deal.get_mode_display(), deal.label]


def _outcome(standing: Standing, deal: Deal, *, is_void: bool) -> list[Cell]:
    words = {"won": _("won"), "lost": _("lost"), "quit": _("quit"), "playing": _("unfinished")}
    # Whole seconds, since the decimal mark differs from country to country.
    seconds = None if standing.elapsed_ms is None else standing.elapsed_ms // 1000
    result = _("void") if is_void else words[standing.status]
    progress = Progress(standing.status, standing.count, standing.done, standing.least)
    return [result, deal.rules.count_played(progress), standing.done, standing.of, seconds]


def _accuracy(record: Record, shared: Misses) -> list[Cell]:
    def listed(counted: list[tuple[str, int]]) -> str:
        return "; ".join(_("%(what)s, missed %(n)d×") % {"what": w, "n": n} for w, n in counted)

    missed = most_missed([record], most_sums=None).sums, shared.sums, shared.operations
    return [record.accuracy, record.slips, record.bad_passes, *map(listed, missed)]


@room_page
def spreadsheet(request: HttpRequest, room: Room) -> StreamingHttpResponse:
    lines = results_csv(room, require_page_access(request, room, as_host=True).player_id)
    return as_download(request, f"dicehop-{room.code}.csv", "text/csv; charset=utf-8", lines)
