"""A wrong tap is put right, with what was played under it."""

from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.mending import free_name_as_teacher, mend_tap_as_teacher, undo_tap_as_teacher
from classes.actions.taps import claim_name_as_member, practise_as_member
from games.models import Game
from rooms.models import Entry
from stats.figures import tally_of
from tests.support.devices import School, Tablet
from tests.support.playing import QUIT, ROLL, play, win
from tests.support.refusals import refused


def mend(school, wrong, right):
    school.clock.advance(1)
    line = school.line(wrong)
    school.do(mend_tap_as_teacher, line.tap or line.past_taps[0].id, school.ids[right])


def owner(school, game):
    player_id = Game.objects.get(pk=game).player_id
    return next((name for name, pk in school.ids.items() if pk == player_id), None)


def wins(school, name):
    return tally_of(school.ids[name], "cruncher-easy").won


def test_the_tablet_and_this_lessons_games_go_to_the_right_pupil_and_last_weeks_stay(school, clock):
    school.tap("Ann")
    school.race_won_by("Ann")
    last_weeks = school.game("Ann")
    school.do(end_lesson_as_teacher)
    clock.advance(days=7)
    tablet, _rival = school.tap("Ann"), school.tap("Cy")
    school.race_won_by("Ann")
    practice = school.do(practise_as_member, "bunny-1", None, by="Ann").pk
    raced, at_home = school.game("Ann"), win(school.daily("Ann", "bunny-2"))["id"]

    mend(school, "Ann", "Ben")

    assert [owner(school, g) for g in (raced, practice, last_weeks, at_home)] == [
        "Ben",
        "Ben",
        "Ann",
        "Ann",
    ]
    assert (tablet.player["name"], wins(school, "Ann"), wins(school, "Ben")) == ("Ben", 1, 1)
    view = school.view
    assert [(row["name"], row["place"]) for row in view["rows"]] == [("Ben", 1), ("Cy", 2)]
    assert (view["leaders"], view["free_names"]) == ([school.ids["Ben"]], ["Ann"])


def test_in_a_running_race_the_game_goes_on_and_its_real_owner_gets_one_of_their_own(school):
    tablet = school.tap("Ann")
    school.go()
    game = play(school.game("Ann"), ROLL)["id"]
    mend(school, "Ann", "Ben")
    school.connect(tablet)
    school.tap("Ann")
    assert (school.game("Ben"), school.row("Ann")["seq"]) == (game, 0)


def test_two_who_tapped_each_others_names_swap_in_one_step(school):
    bens, anns = school.tap("Ann"), school.tap("Ben")
    school.go()
    won, begun = win(school.game("Ann"))["id"], play(school.game("Ben"), ROLL)["id"]
    mend(school, "Ann", "Ben")
    assert [bens.player["name"], anns.player["name"]] == ["Ben", "Ann"]
    assert school.column("game") == {"Ben": won, "Ann": begun}
    assert (school.phase, wins(school, "Ann"), wins(school, "Ben")) == ("racing", 0, 1)
    assert [line.name for line in school.register.lines] == ["Ann", "Ben", "Cy"]


def test_undoing_frees_the_name_and_keeps_its_games_for_the_teacher_to_give(school):
    tablet = school.tap("Ann")
    school.race_won_by("Ann")
    game = school.game("Ann")
    school.do(undo_tap_as_teacher, school.ids["Ann"])
    [row] = school.view["rows"]
    assert (tablet.id, owner(school, game), wins(school, "Ann")) == (None, None, 0)
    assert row["name"] != "Ann"

    school.tap("Ben", tablet)
    mend(school, row["name"], "Ben")
    assert (owner(school, game), school.view["rows"][0]["name"]) == ("Ben", "Ben")


def test_games_can_be_given_after_their_tablet_has_left_the_name_to_its_owner(school):
    school.tap("Ann")
    school.race_won_by("Ann")
    wrong = school.game("Ann")
    school.leave("Ann")
    anns = school.tap("Ann")
    school.race_won_by("Ann")
    [earlier] = school.line("Ann").past_taps

    school.do(mend_tap_as_teacher, earlier.id, school.ids["Ben"])

    assert [owner(school, game) for game in (wrong, school.game("Ann"))] == ["Ben", "Ann"]
    assert anns.player["name"] == "Ann"


def test_a_pupil_who_has_had_their_go_at_the_dice_keeps_it_and_the_other_is_nobodys(
    db, clock, repeatable_deals
):
    school = School(clock, deal="daily")
    own = play(school.daily("Ben"), ROLL, QUIT)["id"]
    school.tap("Ann")
    school.race_won_by("Ann")
    second_go = school.game("Ann")
    mend(school, "Ann", "Ben")
    assert [owner(school, game) for game in (own, second_go)] == ["Ben", None]
    assert (wins(school, "Ann"), wins(school, "Ben"), Entry.objects.count()) == (0, 0, 0)


def test_two_wrong_taps_are_both_put_right_after_one_of_the_tablets_has_left(school):
    school.tap("Ann")
    school.tap("Ben")
    school.go()
    bens, anns = win(school.game("Ann"))["id"], win(school.game("Ben"))["id"]
    school.end()
    school.leave("Ben")
    [left] = school.line("Ben").past_taps

    mend(school, "Ann", "Ben")
    with refused("name.taken"):
        mend(school, Entry.objects.get(game=bens).alias, "Ben")
    school.do(mend_tap_as_teacher, left.id, school.ids["Ann"])
    mend(school, Entry.objects.get(game=bens).alias, "Ben")

    assert [owner(school, game) for game in (anns, bens)] == ["Ann", "Ben"]


def test_a_game_that_is_given_away_mid_race_leaves_the_names_owner_one_of_their_own(school):
    school.tap("Ann")
    school.go()
    wrong = play(school.game("Ann"), ROLL)["id"]
    school.do(free_name_as_teacher, school.ids["Ann"])
    school.tap("Ann")
    school.do(mend_tap_as_teacher, school.line("Ann").past_taps[0].id, school.ids["Ben"])

    assert (school.game("Ben"), school.row("Ann")["seq"]) == (wrong, 0)
    win(school.game("Ann"))
    assert school.phase == "finished"


def test_a_pupil_carries_on_on_a_spare_tablet(school):
    flat, _rival = school.tap("Ann"), school.tap("Ben")
    school.go()
    game = play(school.game("Ann"), ROLL)["id"]
    school.drop("Ann")
    assert (school.line("Ann").player, school.line("Ann").online) == (school.ids["Ann"], False)
    assert school.try_to_tap("Ann", Tablet()) == "name.taken"

    school.do(free_name_as_teacher, school.ids["Ann"])
    school.tap("Ann")
    assert (flat.id, school.game("Ann"), school.row("Ann")["name"]) == (None, game, "Ann")


def test_a_script_and_a_tablet_can_swap_names_too(school):
    tablet = school.tap("Ann")
    school.join("Script")
    school.do(claim_name_as_member, "Ben", by="Script")
    school.go()
    mend(school, "Ann", "Ben")
    assert (tablet.player["name"], school.column("name")) == (
        "Ben",
        {"Ben": "Ben", "Script": "Ann"},
    )
