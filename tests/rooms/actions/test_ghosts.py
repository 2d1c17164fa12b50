from accounts.models import FOREVER, Player
from classes.actions.taps import claim_name_as_member
from games.actions.starts import start_fresh
from games.models import Game
from games.state.lookups import find_game
from rooms.actions.ghosts import fetch_ghosts_and_mark_rooms_used
from rooms.actions.seats import join_room
from tests.support.playing import QUIT, ROLL, as_json, play, play_well, win


def ghosts(party, name, *, in_room=False):
    return as_json(
        fetch_ghosts_and_mark_rooms_used(
            find_game(party.daily(name)), party.room.pk if in_room else None
        )
    )


def test_a_ghost_keeps_its_recorded_pace_with_long_pauses_shortened(party, clock):
    game = party.daily("Bob")
    for pause in (0, 4, 3600):
        clock.advance(pause)
        play_well(game, 1)
    clock.advance(2)
    ended = play(game, QUIT)
    [ghost] = ghosts(party, "Ann")
    assert [ms for ms, _, _ in ghost["track"]] == [0, 4000, 19_000, 21_000]
    assert ghost["track"][-1][1:] == [ended["done"], ended["count"]]
    assert ghosts(party, "Ann") == [ghost]


def test_a_ghost_holds_progress_only(party):
    win(party.daily("Bob"))
    [ghost] = ghosts(party, "Ann")
    assert set(ghost) == {"name", "character", "mode", "standing", "track"}
    assert set(ghost["standing"]) <= set(party.row("Ann"))
    assert {len(point) for point in ghost["track"]} == {3}


def test_a_member_who_played_earlier_runs_in_a_race_without_being_there(party):
    win(party.daily("Bob"))
    party.drop("Bob")
    party.choose(deal="daily")
    party.go()
    assert [ghost["name"] for ghost in ghosts(party, "Ann", in_room=True)] == ["Bob"]


def test_only_other_members_ended_games_in_good_standing_are_ghosts(party):
    for name in ("Removed", "Banned", "Void"):
        party.join(name)
    for name in ("Ann", "Bob", "Stranger", "Removed", "Banned", "Void"):
        play(party.daily(name), ROLL, QUIT)
    play(party.daily("Cy"), ROLL)
    party.kick("Removed")
    Player.objects.filter(name="Banned").update(banned_until=FOREVER)
    Game.objects.filter(player__name="Void").update(void=True)
    assert [ghost["name"] for ghost in ghosts(party, "Ann")] == ["Bob"]
    assert (
        fetch_ghosts_and_mark_rooms_used(start_fresh(party.ids["Ann"], "cruncher-easy"), None) == []
    )


def test_alone_you_race_all_your_rooms_and_in_a_room_only_that_one(party, party_of):
    other = party_of("Dee")
    join_room(party.ids["Ann"], other.room.code)
    play(party.daily("Bob"), ROLL, QUIT)
    play(other.daily("Dee"), ROLL, QUIT)
    assert {ghost["name"] for ghost in ghosts(party, "Ann")} == {"Bob", "Dee"}
    assert {ghost["name"] for ghost in ghosts(party, "Ann", in_room=True)} == {"Bob"}


def test_classmates_are_ghosts_only_inside_the_class_and_by_its_names(lesson):
    lesson.do(claim_name_as_member, "Amy", by="Red")
    play(lesson.daily("Red"), ROLL, QUIT)
    assert ghosts(lesson, "Blue") == []
    assert [ghost["name"] for ghost in ghosts(lesson, "Blue", in_room=True)] == ["Amy"]


def test_the_ghost_of_a_namesake_is_told_apart(party):
    for name in ("Ann", "Bob"):
        party.rename(name, "Sam")
    play(party.daily("Bob"), ROLL, QUIT)
    for in_room in (True, False):
        assert [ghost["name"] for ghost in ghosts(party, "Ann", in_room=in_room)] == ["Sam 2"]
