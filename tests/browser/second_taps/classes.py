"""Rows for a class: its door, its register, and its teacher's pages."""

from playwright.sync_api import expect

from classes.models import Ask
from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row


def at_the_door(visit):
    teacher, code = visit.call(props.class_room)
    return teacher, code, visit.arrive().goto(f"/r/{code}")


def about_ann(visit, *steps):
    account, code, pupil = at_the_door(visit)
    pupil.press("Ann")
    teacher = visit.arrive(account).goto(f"/r/{code}")
    teacher.finds("Ann", "Here")
    teacher.manage("Ann", *steps)
    return teacher, pupil


def teaching(visit):
    account, code = visit.call(props.class_room)
    return visit.arrive(account), account, code


@row("api/rooms/<str:code>/pupils", form="core/dialogs.js")
def save_a_class_list(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(f"/r/{code}").paste_list("Cy\nDi\nEd"), "Save"
    is_told(teacher, "3 names saved")


@row("api/rooms/<str:code>/claim")
def tap_a_name(visit):
    _teacher, _code, pupil = at_the_door(visit)
    yield pupil, "Ann"
    pupil.sees("You are Ann")


@row("api/rooms/<str:code>/ask")
def ask_to_visit(visit):
    _teacher, code, pupil = at_the_door(visit)
    yield pupil, "I'm not on the list"
    pupil.sees("We've asked your teacher")
    assert visit.call(props.count, Ask, {"room__code": code}) == 1


@row(op="class.answer")
def let_a_visitor_in(visit):
    account, code, pupil = at_the_door(visit)
    pupil.press("I'm not on the list")
    teacher = visit.arrive(account).goto(f"/r/{code}")
    yield teacher, "Let them in"
    teacher.sees("(visitor)")


@row(op="class.undo")
def undo_a_tapped_name(visit):
    teacher, pupil = about_ann(visit, "Wrong name")
    yield teacher, "Put it right"
    expect(pupil.page.locator("#names button:not(.taken)")).to_have_count(2)


@row(op="class.mend")
def mend_a_wrong_tap(visit):
    teacher, pupil = about_ann(visit, "Wrong name")
    teacher.page.get_by_role("combobox", name="Pupil").select_option(label="Bob")
    yield teacher, "Put it right"
    pupil.sees("You are Bob")


@row(op="class.free")
def move_to_a_spare_tablet(visit):
    teacher, _pupil = about_ann(visit)
    yield teacher, "Move to a spare tablet"
    is_told(teacher, "Ann can tap their name")


@row(op="class.end")
def end_a_lesson(visit):
    teacher, _account, code = teaching(visit)
    teacher.goto(f"/r/{code}").menu("End lesson")
    yield teacher, teacher.in_dialog("End lesson")
    is_told(teacher, "The room is ready for the next class.")


@row("r/<str:code>/pupils/<str:player_id>", form="classes/pupil.html")
def save_a_pupil(visit):
    teacher, _account, code = teaching(visit)
    teacher.goto(visit.call(props.pupil_page, code)).page.get_by_label("Name").fill("Anna")
    yield teacher, "Save"
    is_told(teacher, "Saved.")


@row("r/<str:code>/pupils/<str:player_id>", form="classes/pupil.html")
def renew_a_pupils_card(visit):
    teacher, _account, code = teaching(visit)
    teacher.goto(visit.call(props.pupil_page, code)).press(teacher.page.get_by_text("Is it lost?"))
    yield teacher, "Make a new card"
    is_told(teacher, "This is the new card")


@row("r/<str:code>/pupils/<str:player_id>/delete", form="accounts/page.html")
def delete_a_pupil(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(visit.call(props.pupil_page, code) + "/delete"), "Delete for good"
    is_told(teacher, "Ann has been deleted")


@row("r/<str:code>/teachers", form="classes/teachers.html")
def invite_a_teacher(visit):
    teacher, _account, code = teaching(visit)
    yield teacher.goto(f"/r/{code}/teachers"), "Make a link"
    teacher.sees("Send them this link")


@row("r/<str:code>/teachers", form="classes/teachers.html")
def remove_a_teacher(visit):
    teacher, account, code = teaching(visit)
    visit.call(props.second_teacher, account, code)
    yield teacher.goto(f"/r/{code}/teachers"), "Remove Ada"
    is_told(teacher, "has been removed")


@row("teach/<str:token>", form="accounts/page.html")
def accept_an_invitation(visit):
    token = visit.call(props.invitation, *visit.call(props.class_room))
    second = visit.arrive(visit.call(props.account)).goto(f"/teach/{token}")
    yield second, "Join as Ada"
    second.sees("Register")
