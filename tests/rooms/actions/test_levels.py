import csv
import json

import pytest

from accounts.models import Player
from accounts.player_data.merge import merge_guest
from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.mending import mend_tap_as_teacher
from games.models import Deal
from games.state.lookups import find_game
from games.state.pars import find_par
from games.visibility import may_see
from moderation.actions import restore_game
from rooms.actions.ghosts import fetch_ghosts_and_mark_rooms_used
from rooms.actions.racing.levels import set_levels_as_member
from rooms.actions.racing.teams import set_teams_as_host
from rooms.permissions import is_member
from tests.support.playing import PASS, ROLL, play, play_well, seen, win, win_badly
from tests.support.refusals import refused

EASY, COMBO, HARD = "cruncher-easy", "cruncher-combo", "cruncher-hard"


def modes_raced(party):
    return {name: seen(game)["mode"] for name, game in party.column("game").items()}


def test_each_races_their_own_level_of_the_rooms_game_latecomers_too(party):
    party.set_level("Bob", COMBO, by="Bob")
    party.set_level("Cy", "bunny-3")
    party.join("Di", watch=True)
    party.set_level("Di", HARD)
    party.leave("Cy")
    assert party.column("mode") == {"Ann": EASY, "Bob": COMBO}
    party.join("Cy")
    party.go()
    party.set_level("Bob", EASY, clear=True)
    assert modes_raced(party) == {"Ann": EASY, "Bob": COMBO, "Cy": EASY}
    party.end()

    party.join("Di", watch=False)
    party.drop("Di")
    party.clock.advance(60)
    party.go()
    party.join("Di")
    assert modes_raced(party) == {"Ann": EASY, "Bob": EASY, "Cy": EASY, "Di": HARD}


def test_only_the_host_sets_another_members_level(party):
    with refused("room.not_host"):
        party.set_level("Cy", HARD, by="Bob")
    with refused("room.no_member"):
        party.do(set_levels_as_member, [party.ids["Bob"], "nobody"], HARD)


def test_winners_go_by_count_less_par_and_the_rest_by_the_share_that_they_finished(party):
    for name in ("Di", "Ed"):
        party.join(name)
    for name in ("Ann", "Di"):
        party.set_level(name, HARD)
    party.set_level("Bob", COMBO)
    party.go()
    play(party.game("Bob"), ROLL, PASS, PASS)
    assert set(party.column("par").values()) == {None}
    for name in ("Ann", "Bob"):
        win(party.game(name))
    for name, done in (("Di", 7), ("Ed", 5)):
        while seen(party.game(name))["done"] < done:
            play_well(party.game(name), 1)
    party.end()

    ann, bob = party.row("Ann"), party.row("Bob")
    assert ann["count"] > bob["count"]
    assert ann["over_par"] == 0 < bob["over_par"] == bob["count"] - seen(bob["game"])["par"]
    assert party.row("Di")["done"] > party.row("Ed")["done"]
    assert party.column("place") == {"Ann": 1, "Bob": 2, "Ed": 3, "Di": 4, "Cy": 5}


def test_a_race_keeps_the_par_that_stood_in_for_hards_coach(party, request):
    party.set_level("Ann", HARD)
    for _race in range(10):
        party.race_won_by("Ann")
    before = list(Deal.objects.filter(mode=HARD))
    request.getfixturevalue("coaches")
    assert any(find_par(deal) != deal.games.get().count for deal in before)
    for deal in before:
        restore_game(deal.games.get())  # Which places its race again.
        assert deal.races.get().pars[deal.pk] == deal.games.get().count


def test_another_levels_dice_stay_hidden_until_the_race_is_over(party):
    party.set_level("Bob", COMBO)
    party.go()
    win(party.game("Ann"))
    games = [find_game(party.game(name)) for name in ("Bob", "Cy")]
    assert [may_see(party.ids["Ann"], game, is_member) for game in games] == [False, True]
    party.end()
    game = find_game(party.game("Bob"))
    assert may_see(party.ids["Ann"], game, is_member)
    assert not may_see(party.player("Stranger"), game, is_member)


def test_on_the_daily_each_level_has_its_own_and_its_ghosts(party_of):
    party = party_of("Ann", "Bob", "Cy", deal="auto")
    for name in ("Bob", "Cy"):
        party.set_level(name, COMBO)
    win(party.daily("Bob", EASY))
    assert (party.view["next_deal"], party.view["played"]) == ("daily", {})
    ghost = win(party.daily("Cy", COMBO), party.clock)
    assert party.view["next_deal"] == "fresh"
    party.drop("Cy")
    party.clock.advance(60)
    party.go()

    assert party.game("Bob") == party.daily("Bob", COMBO)
    assert (party.game("Cy"), party.row("Cy")["earlier"]) == (ghost["id"], True)
    ghosts = fetch_ghosts_and_mark_rooms_used(find_game(party.game("Ann")), party.room.pk)
    assert ghost["id"] in [each.standing.game for each in ghosts]


def test_a_level_follows_a_guest_into_an_account_even_in_mid_race(party):
    party.set_level("Bob", COMBO)
    party.go()
    merge_guest(*(Player.objects.get(pk=party.player(name)) for name in ("Bob", "Robert")))
    assert party.view["levels"] == {party.ids["Robert"]: {"cruncher": COMBO}}
    assert seen(party.game("Robert"))["mode"] == COMBO


def test_the_debrief_and_the_spreadsheet_tell_each_level_apart(party, visit):
    party.set_level("Bob", COMBO)
    party.go()
    win(party.game("Bob"))
    win_badly(party.game("Ann"))
    party.end()

    def charted(name, query=""):
        return [r.name for r in visit(party, name, f"debrief/1{query}").context["debrief"].runners]

    assert (charted("Bob"), charted("Cy")) == (["Bob"], ["Ann", "Cy"])
    assert charted("Cy", f"?level={COMBO}") == ["Bob"]
    assert len(visit(party, "Ann", "debrief/1").context["people"]) == 3
    text = visit(party, "Ann", "results.csv").getvalue().decode("utf-8-sig")
    bob, ann, _cy = csv.DictReader(text.splitlines())
    assert (bob["Game"], ann["Game"]) == ("Number Cruncher · Combo", "Number Cruncher · Easy")
    assert (bob["Accuracy (%)"], int(ann["Over par"])) == ("100", party.row("Ann")["over_par"])


def test_a_class_remembers_levels_set_before_anyone_came_and_tells_only_its_teacher(school, visit):
    school.do(set_levels_as_member, [school.ids["Ann"], school.ids["Ben"]], COMBO)
    school.tap("Ann")
    with refused("room.not_host"):
        school.set_level("Ann", EASY, by="Ann")
    school.do(end_lesson_as_teacher)
    tablets = {name: school.tap(name) for name in ("Ann", "Cy")}
    assert COMBO not in json.dumps(school.view)
    school.race_won_by("Ann")

    assert modes_raced(school) == {"Ann": COMBO, "Cy": EASY}
    assert school.line("Ben").levels == {"cruncher": COMBO}
    assert COMBO not in json.dumps(school.view)
    debrief = tablets["Cy"].get(f"/r/{school.room.code}/debrief/1?level={COMBO}").text
    assert "Combo" not in debrief
    projector = visit(school, "Teacher", "debrief/1?screen")
    assert "Ann" not in projector.text
    assert "Combo" not in projector.text


@pytest.mark.parametrize("has_played", [False, True])
def test_a_wrong_tap_is_mended_between_pupils_on_different_levels_and_teams(school, has_played):
    school.set_level("Ann", COMBO)
    for name in ("Ann", "Ben"):
        school.tap(name)
    school.do(set_teams_as_host, 2)
    school.go()
    games = school.column("game")
    win(games["Ann"])
    if has_played:
        play(games["Ben"], ROLL)
    school.do(mend_tap_as_teacher, school.line("Ann").tap, school.ids["Ben"])
    assert school.column("game") == {"Ben": games["Ann"], "Ann": games["Ben"]}
    school.end()
    assert school.column("team") == {"Ben": 1, "Ann": 2}
