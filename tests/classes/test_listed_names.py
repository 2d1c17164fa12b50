"""The names on a class's list: none is refused, and some count as the same."""

from classes.actions import claim_name_as_member, set_pupils_as_teacher
from tests.support.blocked_words import reinstall_words


def test_a_listed_name_is_a_pupils_even_if_the_word_filter_would_refuse_it(lesson):
    reinstall_words()
    assert lesson.do(set_pupils_as_teacher, "Kike\nBas Tardif") == ["Kike", "Bas Tardif"]
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, "Kike")
    assert lesson.row("Red")["name"] == "Kike"


def test_a_name_is_the_same_pupils_with_or_without_its_joiner(lesson):
    joined, parted = "علیرضا", "علی\u200cرضا"
    lesson.do(set_pupils_as_teacher, f"{joined}\nAmy")
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, parted)
    assert lesson.row("Red")["name"] == joined
    lesson.do(set_pupils_as_teacher, f"{parted}\nAmy")
    assert (lesson.row("Red")["name"], lesson.view["free_names"]) == (parted, ["Amy"])
