"""The names on a class's list: which are refused, and which count as the same."""

import pytest

from accounts.models import Player
from classes.actions import claim_name_as_member, set_pupils_as_teacher
from rooms.models import Room
from tests.moderation.staff import Browser
from tests.support.blocked_words import reinstall_words


@pytest.fixture
def save(lesson):
    reinstall_words()
    teacher = Browser(Player.objects.get(pk=lesson.ids["Teacher"]))
    return lambda text, **more: teacher.send(
        f"/api/rooms/{lesson.room.code}/pupils", text=text, **more
    )


def test_a_refusal_names_the_refused_names_and_saves_nothing(save):
    reply = save("Kike\nTiit\nNazi", allow=False)
    answer = reply.json()
    assert (reply.status_code, answer["error"]) == (400, "name.blocked")
    assert (answer["names"], answer["may_allow"]) == (["Kike", "Nazi"], True)
    assert "Kike; Nazi" in answer["message"]
    assert Room.objects.get().pupils == ["Amy", "Ben", "Cleo"]


def test_a_program_that_sends_only_the_text_is_asked_nothing(save):
    assert save("Kike\nAmy").json() == {"pupils": ["Kike", "Amy"]}


def test_a_teacher_can_keep_a_name_for_that_class_and_is_asked_once(save, lesson):
    assert save("Kike\nTiit", allow=True).json() == {"pupils": ["Kike", "Tiit"]}
    assert save("Kike\nTiit\nAmy", allow=False).json() == {"pupils": ["Kike", "Tiit", "Amy"]}
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, "Kike")
    assert lesson.row("Red")["name"] == "Kike"
    assert Browser().send("/api/session", name="Kike").status_code == 400


@pytest.mark.parametrize(("allow", "names"), [(False, ["Kike", "B1tch"]), (True, ["B1tch"])])
def test_a_teacher_cannot_keep_a_word_that_is_blocked_anywhere(save, allow, names):
    answer = save("Kike\nB1tch", allow=allow).json()
    assert (answer["names"], answer["may_allow"]) == (names, False)
    assert answer["message"].endswith("can allow: B1tch.")


def test_a_name_is_the_same_pupils_with_or_without_its_joiner(lesson):
    joined, parted = "علیرضا", "علی\u200cرضا"
    lesson.do(set_pupils_as_teacher, f"{joined}\nAmy")
    claim_name_as_member(lesson.ids["Red"], lesson.room.pk, parted)
    assert lesson.row("Red")["name"] == joined
    lesson.do(set_pupils_as_teacher, f"{parted}\nAmy")
    assert (lesson.row("Red")["name"], lesson.view["free_names"]) == (parted, ["Amy"])
