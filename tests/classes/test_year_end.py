"""Archiving a class, deleting it, and clearing away one that is unused."""

from datetime import date

import pytest

from accounts.models import Player
from classes.actions.cleanup import close_expired_classes, erase_former_pupils
from classes.actions.homework import repeat_due_homework
from classes.actions.marking import mark_more
from classes.actions.pupils import renew_card_as_teacher
from classes.actions.year_end import archive_class_as_teacher, restore_class_as_teacher
from classes.models import Homework, Mark, Unmarked
from games.models import Deal
from rooms.actions.cleanup import clean_up
from rooms.models import Room
from tests.classes.report.recount import reported
from tests.support.devices import Tablet
from tests.support.playing import ROLL, play
from tests.support.pupils import Model
from tests.support.refusals import refused
from tests.support.terms import Term

EASY = "cruncher-easy"


@pytest.fixture
def term(school, clock):
    return Term(school.room, clock, {"Ann": Model()})


@pytest.fixture
def is_kept_after(school, clock):
    """The teacher goes away. This lets days pass, and then runs the server's cleanup."""
    school.drop("Teacher")

    def is_kept_after(days):
        clock.advance(days=days, seconds=1)
        clean_up()
        close_expired_classes()
        return Room.objects.exists()

    return is_kept_after


def warnings(school):
    return [day for _room, day in Tablet(school.ids["Teacher"]).get("/").context["unused"]]


def test_archiving_stops_lessons_cards_and_homework_and_keeps_the_report(school, term, clock):
    homework, home, card = term.set_homework(EASY, 2, repeats=True), Tablet(), school.cards["Ann"]
    home.become(card=card)
    term.do_homework(homework, "Ann", games=1)
    tablet = school.tap("Ben")
    school.go()
    before = reported(school)
    school.do(archive_class_as_teacher)

    assert (home.id, tablet.id, Tablet().become(card=card)) == (None, None, "card.invalid")
    assert "Ask your teacher" in Tablet().send("/api/session", card=card).json()["message"]
    assert school.try_to_tap("Ann", Tablet()) == "class.archived"
    assert "has been archived" in Tablet().get(f"/r/{school.room.code}", follow=True).text
    school.player("Script")
    for attempt in (
        lambda: school.join("Script"),
        lambda: school.paste("Ann"),
        lambda: term.set_homework(EASY, 1),
        lambda: school.do(renew_card_as_teacher, school.ids["Ann"]),
    ):
        with refused("class.archived"):
            attempt()
    clock.advance(days=10)
    repeat_due_homework()
    assert (reported(school), Homework.objects.count()) == (before, 1)
    page = school.teacher.get("/").context
    assert (page["rooms"], page["archived"]) == ([], [school.room])

    school.do(restore_class_as_teacher)
    assert Tablet().become(card=card) == school.ids["Ann"]
    assert term.next_game(homework, "Ann").seq == 0


def test_deleting_a_class_leaves_nothing_of_its_pupils_or_homework(
    school, term, clock, django_capture_on_commit_callbacks
):
    homework = term.set_homework(EASY, 2)
    term.do_homework(homework, "Ann", games=1)
    reported(school)
    play(term.next_game(homework, "Ann").pk, ROLL)
    with django_capture_on_commit_callbacks(execute=True):
        school.teacher.post(f"/r/{school.room.code}/delete")
    clock.advance(61)
    while erase_former_pupils() | mark_more():
        pass
    assert [model.objects.count() for model in (Homework, Mark, Unmarked, Deal)] == [0] * 4
    assert Player.objects.get().pk == school.ids["Teacher"]


def test_a_class_goes_only_30_days_after_its_teacher_has_seen_the_warning(school, is_kept_after):
    assert is_kept_after(400)
    assert warnings(school) == [date(2028, 8, 4)]
    assert is_kept_after(29)
    assert warnings(school) == [date(2028, 8, 4)]
    assert not is_kept_after(1)


def test_the_warning_begins_after_150_days_and_one_tap_answers_it(school, is_kept_after):
    assert (is_kept_after(149), warnings(school)) == (True, [])
    assert (is_kept_after(1), warnings(school)) == (True, [date(2027, 11, 28)])
    school.teacher.post(f"/r/{school.room.code}/year-end", {"keep": ""})
    assert warnings(school) == []
    assert is_kept_after(300)  # The first warning does not count for a second holiday.


def test_homework_at_home_is_a_use_and_its_repeating_is_not(school, term, is_kept_after):
    term.set_homework(EASY, 1, repeats=True)
    is_kept_after(160)
    repeat_due_homework()
    assert warnings(school)
    term.next_game(Homework.objects.get(repeats=True), "Ann")
    assert warnings(school) == []


def test_a_class_whose_teacher_never_comes_back_goes_after_two_years(is_kept_after):
    assert is_kept_after(729)
    assert not is_kept_after(1)


def test_an_archive_is_kept_for_two_years_with_a_warning_for_half_a_year(school, is_kept_after):
    school.do(archive_class_as_teacher)
    assert (is_kept_after(549), warnings(school)) == (True, [])
    assert (is_kept_after(1), warnings(school)) == (True, [date(2029, 5, 31)])
    assert is_kept_after(179)
    assert not is_kept_after(1)
