"""The names on a class's list: none is refused, and some count as the same."""

from unittest.mock import ANY

from classes.actions.taps import claim_name_as_member
from tests.support.blocked_words import reinstall_words
from tests.support.class_lists import paste_list


def test_a_listed_name_is_a_pupils_even_if_the_word_filter_would_refuse_it(lesson):
    reinstall_words()
    assert lesson.do(paste_list, "Kike\nBas Tardif") == ["Kike", "Bas Tardif"]
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, "Kike")
    assert lesson.row("Red")["name"] == "Kike"


def test_a_name_is_the_same_pupils_with_or_without_its_joiner(lesson):
    joined, parted = "علیرضا", "علی\u200cرضا"
    lesson.do(paste_list, f"{joined}\nAmy")
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, parted)
    assert lesson.row("Red")["name"] == joined
    lesson.do(paste_list, f"{parted}\nAmy")
    assert (lesson.row("Red")["name"], lesson.view["free_names"]) == (parted, ["Amy"])


def test_a_tablet_that_comes_back_as_another_pupil_is_here_under_the_new_name_alone(
    party_of, clock
):
    lesson = party_of("Teacher", "Red", is_class=True)
    lesson.do(paste_list, "Amy\nOlena")
    lesson.do(claim_name_as_member, "Olena", by="Red")
    lesson.go()
    lesson.end()
    clock.advance(60)

    lesson.leave("Red")
    lesson.join("Red")
    lesson.do(claim_name_as_member, "Amy", by="Red")

    view = lesson.view
    assert [(row["name"], row["online"]) for row in view["rows"]] == [("Olena", False)]
    assert {"player": lesson.ids["Red"], "name": "Amy", "character": ANY} in view["others"]
