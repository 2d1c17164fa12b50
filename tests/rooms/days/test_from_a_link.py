"""A daily that was reached from a room's link."""

import pytest

from games.state.lookups import find_game
from rooms.actions.ghosts import fetch_ghosts_and_mark_rooms_used
from tests.support.playing import QUIT, ROLL, play, win

STARTER, EASY = "cruncher-starter", "cruncher-easy"


@pytest.fixture
def family(party, party_of):
    """Bob has won on Starter, Cy is playing, and Ann's friend from another room has won."""
    party.set_level("Bob", STARTER)
    win(party.daily("Bob", STARTER))
    play(party.daily("Cy"), ROLL)
    other = party_of("Friend")
    other.ids["Ann"] = party.ids["Ann"]
    other.join("Ann")
    win(other.daily("Friend"))
    return party


def ghosts(game_id, code):
    found = fetch_ghosts_and_mark_rooms_used(find_game(game_id), None, code)
    return {ghost.name: ghost.mode for ghost in found}


def test_it_races_that_rooms_ghosts_each_on_their_own_level(family):
    assert ghosts(family.daily("Ann"), family.room.code) == {"Bob": STARTER}


def test_a_level_that_does_not_count_races_only_ghosts_on_its_dice(family):
    assert ghosts(family.daily("Ann", "cruncher-combo"), family.room.code) == {}


def test_its_result_has_that_rooms_rivals_and_leads_back_there(family, visit):
    game = play(family.daily("Ann"), ROLL, QUIT)
    path = family.room.get_absolute_url()
    stats = visit(family, "Ann", f"/api/games/{game['id']}/summary?room={family.room.code}").json()
    assert [(r["name"], r["level"], r["place"]) for r in stats["rivals"]] == [
        ("Bob", "Starter", 1),
        ("Ann", "Easy", 2),
    ]
    assert stats["rivals"][0]["character"] == family.row("Bob")["character"]
    assert (stats["room"], stats["share"].splitlines()[-1]) == (path, f"http://testserver{path}")


def test_the_code_of_someone_elses_room_is_ignored(family, visit):
    game = play(family.daily("Stranger"), ROLL, QUIT)
    assert ghosts(game["id"], family.room.code) == {}
    path = f"/api/games/{game['id']}/summary?room={family.room.code}"
    stats = visit(family, "Stranger", path).json()
    assert (stats["room"], stats["share"], stats["rivals"]) == (None, None, [])


def test_a_classs_code_is_never_shared(lesson, visit):
    lesson.go()
    game = play(lesson.game("Red"), ROLL, QUIT)
    path = f"/api/games/{game['id']}/summary?room={lesson.room.code}"
    assert visit(lesson, "Red", path).json()["share"] is None
