"""Rows for homework, a class's report, and the end of its year."""

from classes.models import Homework
from tests.browser.second_taps import props
from tests.browser.second_taps.classes import teaching
from tests.browser.second_taps.table import is_told, row


@row("r/<str:code>/homework", form="classes/homework.html")
def set_homework(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(f"/r/{code}/homework"), "Set homework"
    is_told(teacher, "Homework is set")
    assert visit.call(props.count, Homework, {"room__code": code}) == 1


def changing_homework(visit):
    teacher, account, code = teaching(visit)
    return teacher.goto(f"/r/{code}/homework/{visit.call(props.homework, account, code)}")


@row("r/<str:code>/homework/<id:homework_id>", form="classes/change_homework.html")
def change_homework(visit):
    yield (teacher := changing_homework(visit)), "Save"
    is_told(teacher, "Saved.")


@row("r/<str:code>/homework/<id:homework_id>", form="classes/change_homework.html")
def take_homework_back(visit):
    teacher = changing_homework(visit)
    teacher.press(teacher.page.get_by_text("Set it by mistake?"))
    yield teacher, "Take it back"
    is_told(teacher, "has been taken back")


@row("r/<str:code>/report", form="classes/parts/period.html")
def choose_a_reports_dates(visit):
    teacher, _account, code = teaching(visit)
    teacher.goto(f"/r/{code}/report").press(teacher.page.locator(".period summary"))
    teacher.page.get_by_label("From").fill("2020-03-04")
    yield teacher, "Show these dates"
    teacher.sees("Since 4 Mar 2020")


@row("r/<str:code>/report/<str:player_id>", form="classes/parts/advice.html")
def take_advice_on_a_level(visit):
    teacher, _account, code = teaching(visit)
    teacher.goto(f"/r/{code}/report/{visit.call(props.ready_for_more, code)}")
    yield teacher, teacher.page.get_by_role("button", name="Move up to Easy")
    is_told(teacher, "Ann now plays Number Cruncher · Easy")


@row("r/<str:code>/year-end", form="classes/year_end.html")
def archive_a_class(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(f"/r/{code}/year-end"), "Archive the class"
    teacher.sees("is archived")


@row("r/<str:code>/year-end", form="pages/home/unused_class.html")
def keep_an_unused_class(visit):
    teacher, _account, code = teaching(visit)
    visit.call(props.left_unused, code)
    yield teacher.goto("/"), "Keep it"
    is_told(teacher, "will be kept")


@row("r/<str:code>/delete", form="accounts/page.html")
def delete_a_class(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(f"/r/{code}/delete"), "Delete for good"
    is_told(teacher, "has been deleted")
