"""A class as scripts use it: they join over the socket, and stay the players that they were."""

import pytest

from accounts.characters import made_up_names
from accounts.models import Player
from accounts.player_data.delete import delete_player
from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.mending import undo_tap_as_teacher
from classes.actions.taps import claim_name_as_member
from rooms.actions.members import (
    hand_over_as_owner,
    list_members_as_host,
    readmit_member_as_host,
    remove_member,
    rename_member_as_host,
)
from rooms.actions.rooms import edit_room_as_host
from rooms.models import Entry
from tests.support.playing import QUIT, play, seen, win
from tests.support.refusals import refused


def tap(lesson, tablet, name):
    lesson.do(claim_name_as_member, name, by=tablet)


def give_account(lesson, name):
    Player.objects.filter(pk=lesson.ids[name]).update(username=name.lower())


def test_in_a_class_the_host_watches_deals_are_fresh_and_reactions_are_off(lesson):
    view = lesson.view
    assert (view["class"], view["deal"], view["reactions"]) == (True, "fresh", False)
    assert view["watchers"] == [lesson.ids["Teacher"]]


def test_scripts_go_by_made_up_names_that_nobody_else_has(party_of):
    lesson = party_of("Teacher", is_class=True)
    for number in range(40):
        lesson.ids[number] = Player.objects.create_guest("Sam", character="fox").pk
        lesson.join(number)
    assert set(lesson.column("name").values()) == set(made_up_names("fox", "en"))


def test_a_class_is_deleted_with_its_teacher_and_its_pupils_keep_their_games(lesson):
    lesson.go()
    game = play(lesson.game("Red"), QUIT)["id"]
    delete_player(Player.objects.get(pk=lesson.ids["Teacher"]))
    with refused("room.not_found"):
        lesson.join("Blue")
    assert not Entry.objects.exists()
    assert seen(game)["status"] == "quit"


GOINGS = {
    "absence": lambda lesson: lesson.drop("Teacher"),
    "leaving": lambda lesson: lesson.leave("Teacher"),
    "moderator": lambda lesson: remove_member(lesson.room.pk, lesson.ids["Teacher"]),
}


@pytest.mark.parametrize("go", GOINGS.values(), ids=GOINGS)
def test_however_the_teacher_goes_the_race_finishes_and_no_pupil_has_the_role(lesson, clock, go):
    lesson.go()
    go(lesson)
    clock.advance(61)
    lesson.join("Green")
    for pupil in ("Red", "Blue", "Green"):
        play(lesson.game(pupil), QUIT)
    view = lesson.view
    assert (view["phase"], view["host"], view["stand_in"]) == (
        "finished",
        lesson.ids["Teacher"],
        None,
    )
    with refused("room.not_host"):
        lesson.start(by="Red")


def test_a_teacher_who_left_comes_back_as_the_watching_host_even_through_a_lock(lesson):
    lesson.do(edit_room_as_host, locked=True)
    lesson.leave("Teacher")
    lesson.join("Teacher")
    assert lesson.view["watchers"] == [lesson.view["host"]] == [lesson.ids["Teacher"]]


def test_a_class_is_handed_only_to_a_watcher_with_an_account(lesson):
    lesson.join("Red", watch=True)
    give_account(lesson, "Blue")
    for pupil in ("Red", "Blue"):
        with refused("room.pupil"):
            lesson.do(hand_over_as_owner, lesson.ids[pupil])
    lesson.join("Blue", watch=True)
    lesson.do(hand_over_as_owner, lesson.ids["Blue"])
    assert lesson.view["host"] == lesson.ids["Blue"]


def test_a_pupil_taps_one_free_name_from_the_list(lesson):
    tap(lesson, "Red", "Ben")
    tap(lesson, "Red", "Ben")
    assert lesson.row("Red")["name"] == "Ben"
    assert (lesson.view["free_names"], lesson.view["named"]) == (
        ["Amy", "Cleo"],
        [lesson.ids["Red"]],
    )
    with refused("name.locked"):
        tap(lesson, "Red", "Amy")
    for name in ("Ben", "Not Listed"):
        with refused("name.taken"):
            tap(lesson, "Blue", name)


def test_undoing_a_wrong_tap_frees_the_name_and_the_results_follow_the_pupil(lesson, clock):
    tap(lesson, "Red", "Amy")
    lesson.go()
    win(lesson.game("Red"))
    lesson.end()
    clock.advance(5)
    lesson.do(undo_tap_as_teacher, lesson.ids["Red"])
    assert lesson.view["free_names"] == ["Amy", "Ben", "Cleo"]
    tap(lesson, "Red", "Ben")
    tap(lesson, "Blue", "Amy")
    assert dict(Entry.objects.values_list("alias", "place")) == {"Ben": 1, "Amy": 2}


def test_a_removed_pupil_who_is_let_back_does_not_share_a_name_tapped_meanwhile(lesson):
    tap(lesson, "Red", "Amy")
    lesson.kick("Red")
    tap(lesson, "Blue", "Amy")
    lesson.do(readmit_member_as_host, lesson.ids["Red"])
    lesson.join("Red")
    assert (lesson.view["named"], lesson.row("Blue")["name"]) == ([lesson.ids["Blue"]], "Amy")


def test_ending_a_lesson_ends_its_race_frees_every_seat_and_lifts_the_lock(lesson):
    tap(lesson, "Red", "Amy")
    lesson.do(edit_room_as_host, locked=True)
    lesson.go()
    lesson.do(end_lesson_as_teacher)
    members = lesson.do(list_members_as_host)
    assert [member.name for member in members] == ["Teacher"]
    assert (lesson.phase, lesson.view["locked"], lesson.view["free_names"]) == (
        "lobby",
        False,
        ["Amy", "Ben", "Cleo"],
    )
    assert lesson.view["rows"] == []
    assert [entry.place for entry in Entry.objects.filter(alias="Amy")] == [1]


def test_the_end_of_a_lesson_does_not_let_a_removed_account_back_in(lesson):
    give_account(lesson, "Red")
    lesson.kick("Red")
    lesson.do(end_lesson_as_teacher)
    with refused("room.removed"):
        lesson.join("Red")


def test_a_name_tapped_in_the_next_lesson_is_not_numbered_after_the_last_ones(lesson):
    tap(lesson, "Red", "Amy")
    lesson.go()
    lesson.do(end_lesson_as_teacher)
    lesson.join("Green")
    tap(lesson, "Green", "Amy")
    assert lesson.row("Green")["name"] == "Amy"


def test_a_pupil_who_taps_another_name_next_lesson_leaves_the_old_results_alone(lesson, clock):
    tap(lesson, "Red", "Amy")
    lesson.go()
    lesson.do(end_lesson_as_teacher)
    clock.advance(hours=1)
    lesson.join("Red")
    tap(lesson, "Red", "Ben")
    assert Entry.objects.get(player=lesson.ids["Red"]).alias == "Amy"


def test_a_teacher_who_tapped_a_name_gives_it_back_with_the_lesson(lesson):
    tap(lesson, "Teacher", "Amy")
    lesson.do(end_lesson_as_teacher)
    view = lesson.view
    assert (view["free_names"][0], view["others"][0]["name"]) == ("Amy", "Teacher")


def test_only_a_class_has_lessons(party):
    with refused("room.not_class"):
        party.do(end_lesson_as_teacher)


def test_a_script_stays_the_same_player_and_its_results_are_credited_to_the_pupil(lesson, clock):
    amy, ben, _cleo = lesson.room.pupils.listed()
    tap(lesson, "Red", "Amy")
    lesson.race_won_by("Red")
    clock.advance(5)
    entry = Entry.objects.filter(player=lesson.ids["Red"])
    assert entry.get().credited_to == amy.player

    lesson.do(undo_tap_as_teacher, lesson.ids["Red"])
    assert entry.get().credited_to is None
    tap(lesson, "Red", "Ben")
    lesson.do(end_lesson_as_teacher)
    assert (entry.get().credited_to, entry.get().game.player_id) == (ben.player, lesson.ids["Red"])


def test_renaming_a_script_to_a_listed_name_takes_it_and_frees_the_one_that_it_had(lesson):
    tap(lesson, "Red", "Amy")
    lesson.do(rename_member_as_host, lesson.ids["Red"], "Ben")
    assert (lesson.row("Red")["name"], lesson.view["free_names"]) == ("Ben", ["Amy", "Cleo"])
    lesson.do(rename_member_as_host, lesson.ids["Red"], "Dora")
    assert (lesson.row("Red")["name"], lesson.view["named"]) == ("Dora", [])
