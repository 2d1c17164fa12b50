"""A pupil's own pages: playing their homework, and their progress. They show nobody else's."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classes.actions.marking import catch_up_marking
from classes.models import Pupil
from classes.state.homework import find_work, homework_of, listed_pupil, read_work, work_to_do
from classes.state.report.period import Period
from classes.state.report.pupils import most_missed, read_reports
from core.refusals import Code, Refusal
from games.views import play_page

SUMS_TO_TRY = 3
HOMEWORK_LISTED = 12


@require_safe
@never_cache
def next_homework(request: HttpRequest) -> HttpResponse:
    pupil = _the_pupil(request)
    if to_do := work_to_do(pupil):
        return redirect(to_do[0].homework)
    return render(request, "classes/homework_done.html", {"pupil": pupil})


@require_safe
@never_cache
def homework(request: HttpRequest, homework_id: str) -> HttpResponse:
    """The page's socket starts the game, so a GET deals nothing."""
    work = find_work(_the_pupil(request), homework_id)
    if not work.left:
        context = {"pupil": work.pupil, "work": work, "to_do": work_to_do(work.pupil)}
        return render(request, "classes/homework_done.html", context)
    start = {"mode": work.next_mode, "homework": homework_id}
    code = work.pupil.room.code
    return play_page(request, start, label=_("Homework"), is_homework=True, room_code=code)


@require_safe
@never_cache
def progress(request: HttpRequest) -> HttpResponse:
    pupil = _the_pupil(request)
    catch_up_marking(pupil.room_id)
    [report] = read_reports([pupil], Period.between())
    context = {
        "pupil": pupil,
        "report": report,
        "missed": most_missed([report], SUMS_TO_TRY),
        "work": read_work(list(homework_of(pupil)[:HOMEWORK_LISTED]), [pupil]),
    }
    return render(request, "classes/progress.html", context)


def _the_pupil(request: HttpRequest) -> Pupil:
    if pupil := listed_pupil(request.user.pk):
        return pupil
    message = _("This page is for pupils on a class's list. Scan your card first.")
    raise Refusal(Code.HOMEWORK_NOT_FOUND, message)
