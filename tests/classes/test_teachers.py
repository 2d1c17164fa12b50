"""A second teacher."""

import pytest

from accounts.models import Player
from accounts.player_data.delete import delete_player, warnings_before_deleting
from classes.actions.lessons import edit_class_as_teacher, end_deserted_lessons
from classes.models import SchoolClass
from rooms.actions.members import hand_over_as_owner, rename_member_as_host
from rooms.actions.rooms import close_room_as_owner, edit_room_as_host
from rooms.models import Room
from tests.support.devices import Tablet
from tests.support.playing import win
from tests.support.refusals import refused


def teachers_page(school):
    return f"/r/{school.room.code}/teachers"


def invite(school):
    school.teacher.post(teachers_page(school))
    return f"/teach/{SchoolClass.objects.get().invitation}"


def colleague(school, name):
    Player.objects.filter(pk=school.player(name)).update(username=name.lower())
    return Tablet(school.ids[name])


def hire(school, name):
    laptop = colleague(school, name)
    school.clock.advance(60)
    laptop.post(invite(school))
    return laptop


def test_a_link_makes_one_account_a_teacher_even_in_a_locked_room(school):
    school.do(edit_room_as_host, locked=True)
    link, first, second = invite(school), colleague(school, "Lee"), colleague(school, "Kim")
    first.get(link)
    assert school.teacher.post(link).url == school.room.get_absolute_url()
    assert Tablet(school.player("Guest")).post(link).status_code == 403
    assert school.view["teachers"] == [school.ids["Teacher"]]

    assert (first.post(link).status_code, second.post(link).status_code) == (302, 404)
    assert school.view["teachers"] == [school.ids["Teacher"], school.ids["Lee"]]
    assert [room.room for room in first.get("/").context["rooms"]] == [school.room]


@pytest.mark.parametrize("ending", ["replaced", "a week old", "seen by a teacher who has gone"])
def test_a_link_stops_working(school, clock, ending):
    hire(school, "Lee")
    link = invite(school)
    if ending == "replaced":
        invite(school)
    elif ending == "a week old":
        clock.advance(days=7)
    else:
        school.teacher.post(teachers_page(school), {"remove": school.ids["Lee"]})
    assert colleague(school, "Kim").post(link).status_code == 404


def test_a_second_teacher_runs_the_class_while_the_first_is_ill(school, clock):
    laptop = hire(school, "Lee")
    school.do(edit_class_as_teacher, private_list=True)
    school.drop("Teacher")
    clock.advance(days=3)
    school.join("Lee")
    tablet = school.tap("Ann")
    school.go(by="Lee")
    win(school.game("Ann"))
    clock.advance(hours=3)
    end_deserted_lessons()

    assert (tablet.player["name"], school.view["watchers"]) == ("Ann", [school.ids["Lee"]])
    for page in ("results", "debrief/1", "cards"):
        assert "Ann" in laptop.get(f"/r/{school.room.code}/{page}").text


def test_only_the_owner_deletes_the_class_or_acts_on_another_teacher(school):
    laptop, _other = hire(school, "Lee"), hire(school, "Kim")
    with refused("room.not_host"):
        school.do(close_room_as_owner, by="Lee")
    with refused("room.not_host"):
        school.do(hand_over_as_owner, school.ids["Lee"], by="Lee")
    for target in ("Teacher", "Kim"):
        with refused("room.not_host"):
            school.kick(target, by="Lee")
        with refused("room.not_host"):
            school.do(rename_member_as_host, school.ids[target], "Boss", by="Lee")
        assert laptop.post(teachers_page(school), {"remove": school.ids[target]}).status_code == 403


@pytest.mark.parametrize("way", ["removed", "kicked", "stepped down", "deleted"])
def test_a_teacher_who_has_gone_has_no_rights(school, way):
    laptop, form = hire(school, "Lee"), {"remove": school.ids["Lee"]}
    if way == "kicked":
        school.kick("Lee")
    elif way == "deleted":
        delete_player(Player.objects.get(name="Lee"))
    else:
        (laptop if way == "stepped down" else school.teacher).post(teachers_page(school), form)
    assert school.view["teachers"] == [school.ids["Teacher"]]
    assert laptop.get(f"{school.api}/pupils").status_code == 403


def test_an_owner_who_hands_over_to_a_teacher_goes_on_teaching(school):
    hire(school, "Lee")
    school.teacher.post(teachers_page(school), {"owner": school.ids["Lee"]})
    view = school.view
    assert (view["host"], len(view["teachers"])) == (school.ids["Lee"], 2)


def test_a_deleted_owners_class_passes_to_the_longest_standing_teacher_and_then_goes(school):
    hire(school, "Lee")
    hire(school, "Kim")
    for owner, warning in (
        ("Teacher", "pass to Lee"),
        ("Lee", "pass to Kim"),
        ("Kim", "be deleted"),
    ):
        player = Room.objects.get().host
        assert player.name == owner
        assert warning in warnings_before_deleting(player)[0]
        delete_player(player)
    assert not Room.objects.exists()
