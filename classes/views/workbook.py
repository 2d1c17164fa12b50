"""A room's results as a workbook. A class's also has its pupils' skills, and their homework."""

from collections.abc import Iterator
from itertools import chain

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classes.actions.marking import catch_up_marking
from classes.models import Listing
from classes.state.homework import Stage, Work, read_work
from classes.state.report.period import Period
from classes.state.report.pupils import read_reports
from classes.state.report.verdicts import SkillCell
from classes.state.roll import in_order_of_name
from classes.words import SKILL_NAMES
from core import clock
from core.db.batches import batches_of
from core.downloads.spreadsheet import Cell, Typed
from core.downloads.streaming import as_download
from core.downloads.workbook import CONTENT_TYPE, workbook_pieces
from games.coach.debrief_records import record_of
from games.engine.moves import Move
from games.models import Game
from games.registry import MODES
from games.state.lookups import logs_of
from games.visibility import standing_of
from rooms.models import Room
from rooms.permissions import require_page_access
from rooms.views.decorators import room_page
from rooms.views.result_rows import game_cells, outcome_cells, padded, result_rows

PUPILS_AT_ONCE = 30

Rows = Iterator[list[Cell]]


@room_page
def workbook(request: HttpRequest, room: Room) -> StreamingHttpResponse:
    races = result_rows(room, require_page_access(request, room, as_host=True).player_id)
    sheets = {_("Games"): races}
    if room.is_class:
        sheets = {
            _("Pupils"): _skills(room),
            _("Homework"): _homework(room),
            _("Games"): _with_homework_games(room, races),
        }
    return as_download(request, f"dicehop-{room.code}.xlsx", CONTENT_TYPE, workbook_pieces(sheets))


def _skills(room: Room) -> Rows:
    parts = _("%(skill)s: right"), _("%(skill)s: chances"), _("%(skill)s: share"), "%(skill)s"
    headings = [part % {"skill": name} for name in SKILL_NAMES.values() for part in parts]
    yield [_("Name"), _("Status"), _("Games"), *headings]
    catch_up_marking(room.pk)
    for pupils in batches_of(in_order_of_name(room.pupils.lasting()), PUPILS_AT_ONCE):
        for report in read_reports(pupils, Period.between()):
            cells = [cell for skill in report.cells for cell in _skill(skill)]
            pupil = report.pupil
            yield [Typed(pupil.name), pupil.get_listing_display(), report.totals.games, *cells]


def _skill(cell: SkillCell) -> list[Cell]:
    score, words = cell.whole, (str(each.label) for each in (cell.verdict, cell.trend) if each)
    return [score.right, score.of, score.percent / 100 if score.of else None, ", ".join(words)]


def _homework(room: Room) -> Rows:
    yield [
        _("Last day"), _("Set on"), _("Game"), _("Name"), _("Status"), _("Games set"),
        _("Games done"), _("Games quit"), _("Late"), pgettext("column: when", "Finished"),
    ]  # fmt: skip
    for work in chain.from_iterable(_work_by_homework(room)):
        homework = work.homework
        # An archived pupil was not asked for it, unless they had begun.
        is_asked = work.pupil.listing == Listing.LISTED or work.stage is not Stage.NOT_BEGUN
        if is_asked and not homework.is_withdrawn:
            yield [
                homework.due, clock.day_of(homework.set_at), _levels_played(work),
                Typed(work.pupil.name), str(work.stage.label), homework.games, work.done, work.quit,
                _("yes") if work.is_late else _("no"), work.ended_at,
            ]  # fmt: skip


def _levels_played(work: Work) -> str:
    """A pupil with a level of their own plays that, and not the one that was set."""
    modes = sorted({piece.mode for piece in work.pieces.values()}) or [work.homework.mode]
    return ", ".join(MODES[mode].title for mode in modes)


def _with_homework_games(room: Room, races: Rows) -> Rows:
    """The sums that a homework game missed are left out, since they would give its dice away."""
    headings = next(races)
    yield [*headings, _("Homework's last day")]
    yield from races
    for handed in _work_by_homework(room):
        ids = [piece.game_id for work in handed for piece in work.pieces.values()]
        begun = Game.objects.filter(pk__in=ids, began_at__isnull=False).select_related("deal")
        games, logs = list(begun.order_by("began_at")), logs_of(ids)
        for work in handed:
            for game in (game for game in games if game.player_id == work.pupil.pk):
                row = _homework_game(game, work.pupil.name, logs[game.pk])
                yield [*padded(row, len(headings)), work.homework.due]


def _homework_game(game: Game, name: str, log: list[Move]) -> list[Cell]:
    deal = game.deal
    row = [*game_cells(game.began_at, None, deal), Typed(name), None]
    row += outcome_cells(standing_of(game), deal, is_void=game.void)
    if not game.void:
        record = record_of(deal.rules, deal.dice, None, log)
        row += [record.accuracy, record.slips, record.bad_passes]
    return row


def _work_by_homework(room: Room) -> Iterator[list[Work]]:
    pupils = in_order_of_name(room.pupils.lasting())
    return (read_work([each], pupils) for each in list(room.homework.order_by("due", "set_at")))
