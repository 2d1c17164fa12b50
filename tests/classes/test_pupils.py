"""A class's list over time: pasting it again, renaming, archiving and deleting."""

import pytest

from accounts.models import Player
from accounts.player_data.delete import delete_player
from classes.actions.cleanup import erase_former_pupils
from classes.actions.lessons import end_lesson_as_teacher
from games.models import Game
from rooms.actions.cleanup import clean_up
from rooms.actions.rooms import close_room_as_owner
from tests.moderation.staff import Browser, admin_path, new_moderator
from tests.support.devices import Tablet
from tests.support.playing import win
from tests.support.refusals import dump_tables

EXPORT = "Vorname;Nachname;Passwort\nAnn;Jones;tiger\nDee;King;apfel"


def paste(school, text, **more):
    return school.teacher.send(f"{school.api}/pupils", text=text, **more).json()


def page_of(school, name):
    return f"/r/{school.room.code}/pupils/{school.ids[name]}"


def lesson_won_by(school, name):
    school.tap(name)
    school.tap("Cy")
    school.race_won_by(name)
    school.do(end_lesson_as_teacher)


def names_in_csv(school):
    text = b"".join(school.teacher.get(f"/r/{school.room.code}/results.csv")).decode()
    return [line.split(",")[4] for line in text.splitlines()[1:]]


def test_a_preview_shows_the_table_and_the_changes_and_saves_nothing(school):
    school.paste("Ann Jones", "Ben")
    before = dump_tables()
    assert paste(school, EXPORT, preview=True, shorten=True) == {
        "pupils": ["Ann Jones", "Dee K"],
        "rows": [line.split(";") for line in EXPORT.splitlines()],
        "columns": [0, 1],
        "ticked": [1, 2],
        "added": ["Dee K"],
        "kept": ["Ann Jones"],
        "restored": [],
        "archived": ["Ben"],
    }
    assert dump_tables() == before


def test_other_columns_and_unticked_rows_are_never_stored(school):
    assert paste(school, EXPORT, ticked=[2])["pupils"] == ["Dee King"]
    assert not any(word in str(dump_tables()) for word in ("'tiger", "apfel", "Jones"))


def test_a_list_in_doubt_is_refused_until_its_columns_are_given(school):
    text = "ajones,tiger,Amy,Jones\nbking,apple,Ben,King"
    assert paste(school, text)["error"] == "pupils.ambiguous"
    preview = paste(school, text, preview=True)
    assert (preview["pupils"], preview["columns"], len(preview["rows"])) == ([], [], 2)
    assert paste(school, text, columns=[3, 2])["pupils"] == ["Jones Amy", "King Ben"]


@pytest.mark.parametrize(
    ("text", "more"),
    [("1\n2", {}), ("Name,Class,Born", {}), ("Amy", {"columns": [1]}), ("Amy", {"columns": []}),
     ("Amy", {"ticked": [-1]}), ("Sam\n" * 201, {}), ("7," * 15_001 + "Sam", {})],
)  # fmt: skip
def test_a_list_that_gives_no_names_or_too_many_changes_nothing(school, text, more):
    assert paste(school, text, **more)["error"] == "pupils.invalid"
    assert list(school.cards) == ["Ann", "Ben", "Cy"]


def test_an_archived_pupil_keeps_their_results_and_can_come_back_with_the_same_card(school):
    lesson_won_by(school, "Ann")
    home, card = Tablet(), school.cards["Ann"]
    home.become(card=card)
    tablet = school.tap("Ann")

    assert paste(school, "Ben\nCy")["archived"] == ["Ann"]
    assert (home.id, tablet.id, Tablet().become(card=card)) == (None, None, "card.invalid")
    assert names_in_csv(school) == ["Ann", "Cy"]

    assert paste(school, "ann\nBen\nCy")["restored"] == ["ann"]
    assert Tablet().send("/api/session", card=card).json()["player"]["id"] == school.ids["Ann"]


def test_a_shortened_name_is_not_matched_to_either_of_two_whom_it_could_be(school):
    school.paste("Amy J")
    changes = paste(school, "Amy Jones\nAmy James", shorten=True, preview=True)
    assert (changes["added"], changes["archived"]) == (["Amy Jo", "Amy Ja"], ["Amy J"])


def test_adding_a_line_to_the_list_as_it_stands_renames_and_archives_nobody(school):
    before = paste(school, "Ann Jones\nAnn Jackson", shorten=True)["pupils"]
    before = paste(school, "\n".join([*before, "Mary Ann Wood"]))["pupils"]
    changes = paste(school, "\n".join([*before, "Ann Johnson"]), shorten=True)
    assert (changes["kept"], changes["added"]) == (
        ["Ann Jo", "Ann Ja", "Mary Ann Wood"],
        ["Ann Joh"],
    )


def test_a_shortened_name_is_known_again_and_is_not_given_to_another_child(school):
    paste(school, "Ben Smith", shorten=True)
    both = paste(school, "Stone, Ben\nSmith, Ben", shorten=True, preview=True)
    assert (both["kept"], both["added"], both["archived"]) == (["Ben S"], ["Ben St"], [])
    other = paste(school, "Ben Stone", shorten=True)
    assert (other["added"], other["archived"]) == (["Ben St"], ["Ben S"])
    assert paste(school, "Ben Smith")["restored"] == ["Ben Smith"]
    assert paste(school, "Ben S", shorten=True)["kept"] == ["Ben S"]


def test_renaming_a_pupil_keeps_their_card_and_renames_their_results(school):
    lesson_won_by(school, "Ann")
    card, tablet = school.cards["Ann"], school.tap("Ann")
    assert "Another pupil" in school.teacher.post(page_of(school, "Ann"), {"name": "ben"}).text
    school.teacher.post(page_of(school, "Ann"), {"name": " Anna ", "lanes": "on"})

    assert (school.cards["Anna"], tablet.player["name"]) == (card, "Anna")
    assert (names_in_csv(school), school.row("Ann")["name"]) == (["Anna", "Cy"], "Anna")
    view = school.view
    assert (view["without_lanes"], view["without_clocks"]) == ([], [school.ids["Ann"]])


def test_a_new_card_signs_out_the_devices_that_used_the_old_one(school):
    old, home, tablet = school.cards["Ann"], Tablet(), Tablet()
    home.become(card=old)
    school.tap("Ben")
    tablet.become(card=old)
    school.teacher.post(page_of(school, "Ann"), {"renew": ""})
    assert (home.id, tablet.id, Tablet().become(card=old)) == (None, None, "card.invalid")


def test_a_deleted_pupil_leaves_no_name_at_once_and_no_game_after_the_cleanup(school):
    school.paste("Annabel", "Cy")
    lesson_won_by(school, "Annabel")
    home = Tablet()
    pupil = home.become(card=school.cards["Annabel"])
    win(school.daily("Annabel"))
    tablet = school.tap("Annabel")
    school.go()

    school.teacher.post(page_of(school, "Annabel") + "/delete")

    assert (home.id, tablet.id, school.view["rows"]) == (None, None, [])
    assert "Annabel" not in str(dump_tables())
    while erase_former_pupils():
        pass
    assert pupil not in str(dump_tables())
    assert names_in_csv(school) == ["Cy"]


def test_a_deleted_pupils_games_stay_nameless_where_friends_results_hold_them(school, party):
    party.ids["Pupil"] = school.ids["Ann"]
    party.join("Pupil")
    party.race_won_by("Pupil")
    delete_player(Player.objects.get(pk=school.ids["Ann"]))
    assert not erase_former_pupils()
    assert (party.view["rows"][0]["name"], party.row("Bob")["place"]) == ("Former player", 2)


@pytest.mark.parametrize("server_stops", [False, True])
def test_deleting_a_class_deletes_its_pupils(
    school, django_capture_on_commit_callbacks, server_stops
):
    lesson_won_by(school, "Ann")
    home, card = Tablet(), school.cards["Ann"]
    home.become(card=card)
    tablet = school.tap("Ben")
    with django_capture_on_commit_callbacks(execute=not server_stops):
        school.do(close_room_as_owner)

    assert (home.id, tablet.id, Tablet().become(card=card)) == (None, None, "card.invalid")
    assert Player.objects.filter(is_pupil=True, is_active=True).exists() == server_stops
    while erase_former_pupils():
        pass
    assert ([p.name for p in Player.objects.all()], Game.objects.count()) == (["Teacher"], 0)


def test_a_pupil_who_has_never_played_is_not_cleared_away(school, clock):
    school.paste("Ann")
    clock.advance(days=100)
    clean_up()
    erase_former_pupils()
    assert Player.objects.filter(is_pupil=True, is_active=True).count() == 3


def test_the_admin_finds_a_class_and_a_pupil_and_shows_no_way_to_become_either(school):
    school.teacher.post(f"/r/{school.room.code}/teachers")
    school.room.school_class.refresh_from_db()
    ann, mo = school.room.pupils.get(name="Ann"), Browser(new_moderator())
    secrets = [ann.player.card.code, school.cards["Ann"], school.room.school_class.invitation]

    for found, words in ((ann, "ann"), (ann.player, "ann"), (school.room.school_class, "teacher")):
        listed = mo.get(admin_path(found, "changelist"), {"q": words})
        assert found in listed.context["cl"].result_list
        page = mo.get(admin_path(found))
        assert page.status_code == 200
        assert not any(secret in page.text + listed.text for secret in secrets)

    before = dump_tables()
    assert mo.edit(ann, name="Mo").status_code == 403
    mo.edit(school.room, host=mo.player.pk)
    assert dump_tables() == before
