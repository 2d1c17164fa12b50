"""Every figure of the report is what the move logs add up to, whatever is corrected afterwards."""

import random
from collections import Counter
from datetime import date

import pytest
from django.core.management import call_command

from classes.actions import marking
from classes.actions.cleanup import erase_former_pupils
from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.marking import catch_up_marking, mark_more
from classes.actions.mending import mend_tap_as_teacher, undo_tap_as_teacher
from classes.actions.pupils import delete_pupil_as_teacher, edit_pupil_as_teacher
from classes.actions.taps import claim_name_as_member
from classes.models import Mark, Tally, Unmarked
from games.models import Game
from games.registry import MODES
from games.state.replay import replay
from moderation.actions import restore_game, void_game
from tests.classes.report.recount import assert_true_to_the_logs, games_of, recount, reported
from tests.support.histories import play_on
from tests.support.playing import PASS, QUIT, ROLL, play, win
from tests.support.steps import counts_steps, steps_of

EASY = "cruncher-easy"


def games(school):
    return {name: line["games"] for name, line in assert_true_to_the_logs(school).items()}


def test_every_mode_is_counted_in_races_and_homework_between_any_two_dates(
    school, term, clock, coaches
):
    for mode in MODES:
        term.lesson(mode)
        clock.advance(days=1)
        term.do_homework(term.set_homework(mode, 1), "Ben")
        clock.advance(days=13)
    whole = assert_true_to_the_logs(school)
    assert all(skill["of"] > skill["right"] for skill in whole["Cy"]["skills"].values())
    for first, last in [
        ("2027-06-02", "2027-06-15"),
        ("2027-06-01", "2027-06-30"),
        ("2027-06-16", "2027-08-10"),
        ("2027-07-01", "2027-08-31"),
        ("2027-06-29", "2027-06-29"),
    ]:
        dates = {"first": date.fromisoformat(first), "last": date.fromisoformat(last)}
        assert 0 < assert_true_to_the_logs(school, **dates)["Ben"]["games"] < whole["Ben"]["games"]


def test_the_pages_show_the_same_figures_and_the_sums_that_the_logs_missed(school, term):
    term.lesson(EASY, EASY)
    counted = assert_true_to_the_logs(school)
    page = school.teacher.get(f"/r/{school.room.code}/report")
    for line in counted.values():
        for score in (score for score in line["skills"].values() if score["of"]):
            assert f"<small>{score['right']} of {score['of']}</small>" in page.text

    missed = Counter(
        f"{option.how} = {option.numbers[0]}"
        for pupil in school.room.pupils.all()
        for game, moves in games_of(pupil)
        for step in replay(game, moves)
        for option in getattr(step.outcome, "missed", ())
        if not option.faces
    )
    listed = {each.written: each.times for each in page.context["missed"]}
    assert listed.items() <= missed.items()
    assert list(listed.values()) == [times for _sum, times in missed.most_common(8)]
    sheet = school.teacher.get(f"/r/{school.room.code}/report/{school.ids['Ben']}").text
    assert f"0 right out of {counted['Ben']['skills']['multiply']['of']}." in sheet


def test_each_point_of_a_pupils_chart_is_the_recount_of_its_days(school, term, clock):
    for _ in range(5):
        term.lesson(EASY, "bunny-1")
        clock.advance(days=1)
    page = school.teacher.get(f"/r/{school.room.code}/report/{school.ids['Ann']}").context
    spells = page["progress"].spells
    assert [spell.last.day for spell in spells] == [3, 5]
    for spell, first in zip(spells, (1, 4), strict=True):
        *sums, choices = recount(page["pupil"], date(2027, 6, first), spell.last)["skills"].values()
        assert vars(spell.choices) == choices
        assert vars(spell.sums) == {key: sum(each[key] for each in sums) for key in choices}


def test_a_void_takes_a_game_out_and_a_restore_puts_it_back(school, term):
    term.lesson(EASY)
    term.do_homework(term.set_homework("bunny-1", 1), "Ann")
    before = assert_true_to_the_logs(school)
    for left, game in zip([1, 0], Game.objects.filter(player=school.ids["Ann"]), strict=True):
        void_game(game)
        assert games(school) == {"Ann": left, "Ben": 1, "Cy": 1}
    for game in Game.objects.filter(void=True):
        restore_game(game)
    assert reported(school) == before


def test_a_mended_tap_moves_races_and_homework_and_a_new_name_keeps_them(school, term, clock):
    homework = term.set_homework(EASY, 2)
    win(term.next_game(homework, "Ann").pk, clock)
    school.tap("Ann")
    school.race_won_by("Ann")
    win(term.next_game(homework, "Ann", in_lesson=True).pk, clock)
    assert games(school) == {"Ann": 3, "Ben": 0, "Cy": 0}

    school.do(mend_tap_as_teacher, school.line("Ann").tap, school.ids["Ben"])
    assert games(school) == {"Ann": 1, "Ben": 2, "Cy": 0}
    school.do(edit_pupil_as_teacher, school.ids["Ben"], "Benji", True, True)
    assert games(school) == {"Ann": 1, "Benji": 2, "Cy": 0}
    lines = school.teacher.get(f"{school.api}/report").json()["pupils"]
    assert [line["homework"][homework.pk] for line in lines] == [1, 1, 0]


@pytest.mark.parametrize("is_owned", [True, False])
@pytest.mark.parametrize(("moves", "seq"), [([QUIT], 0), ([], 2)])
def test_homework_that_a_wrong_tap_went_on_with_is_begun_again(school, term, moves, seq, is_owned):
    homework = term.set_homework(EASY, 1)
    play(term.next_game(homework, "Ann").pk, ROLL, PASS)
    school.tap("Ann")
    play(term.next_game(homework, "Ann", in_lesson=True).pk, *moves)
    assert games(school)["Ann"] == 1
    if is_owned:
        school.do(mend_tap_as_teacher, school.line("Ann").tap, school.ids["Ben"])
    else:
        school.do(undo_tap_as_teacher, school.ids["Ann"])
    assert term.next_game(homework, "Ann").seq == seq
    assert games(school) == {"Ann": int(seq > 0), "Ben": 0, "Cy": 0}


def test_homework_of_a_wrong_tap_that_nobody_owns_leaves_the_report(school, term, clock):
    school.tap("Ann")
    win(term.next_game(term.set_homework(EASY, 1), "Ann", in_lesson=True).pk, clock)
    assert games(school)["Ann"] == 1
    clock.advance(1)
    school.do(undo_tap_as_teacher, school.ids["Ann"])
    school.do(end_lesson_as_teacher)
    erase_former_pupils()
    erase_former_pupils()
    assert games(school)["Ann"] == 0


def test_a_scripts_games_follow_the_name_that_it_claims(school):
    school.join("Script")
    school.do(claim_name_as_member, "Ann", by="Script")
    school.race_won_by("Script")
    assert games(school) == {"Ann": 1, "Ben": 0, "Cy": 0}
    school.do(undo_tap_as_teacher, school.ids["Script"])
    school.do(claim_name_as_member, "Cy", by="Script")
    assert games(school) == {"Ann": 0, "Ben": 0, "Cy": 1}


def test_a_rebuild_mends_marks_and_tallies_that_are_wrong_missing_or_stray(school, term):
    term.lesson(EASY, "bunny-1")
    before = assert_true_to_the_logs(school)
    Mark.objects.filter(pupil=school.ids["Ann"]).delete()
    Mark.objects.update(add_of=999)
    Tally.objects.update(games=7)
    Tally.objects.create(pupil_id=school.ids["Cy"], span="month", day="2027-01-01", games=3)
    assert reported(school) != before
    call_command("rebuild", verbosity=0)
    assert not Unmarked.objects.exists()
    assert reported(school) == before


def test_a_rebuild_in_a_new_process_judges_hards_choices_too(school, term, coaches, monkeypatch):
    win(term.next_game(term.set_homework("cruncher-hard", 1), "Ann").pk)
    monkeypatch.setattr(coaches.files["cruncher-hard"], "_mapped", None)
    call_command("rebuild", verbosity=0)
    assert (Mark.objects.get().choose_of > 0, Unmarked.objects.count()) == (True, 0)


def test_only_what_was_played_in_the_classs_races_counts(school, clock):
    win(school.daily("Ann"), clock)
    for name in ("Ann", "Ben", "Cy"):
        school.tap(name)
    school.choose(deal="daily")
    school.go()
    play(school.game("Ben"), ROLL, PASS)
    play(school.game("Cy"), QUIT)
    assert games(school)["Ben"] == 0
    school.end()
    first = assert_true_to_the_logs(school)
    assert games(school) == {"Ann": 0, "Ben": 1, "Cy": 0}
    clock.advance(1)
    play(school.game("Ben"), PASS)
    assert reported(school) == first

    school.go()
    win(school.game("Ben"), clock)
    school.end()
    assert games(school) == {"Ann": 0, "Ben": 1, "Cy": 0}
    assert reported(school) != first


def test_homework_counts_as_far_as_it_has_got_on_the_day_of_its_last_move(school, term, clock):
    game = play_on(term.next_game(term.set_homework(EASY, 1), "Ann"), random.Random(0), clock, 6)
    assert games(school)["Ann"] == 1
    clock.advance(days=40)
    win(game.pk, clock)
    assert games(school)["Ann"] == 1
    assert assert_true_to_the_logs(school, last=date(2027, 6, 30))["Ann"]["games"] == 0


def test_choices_wait_for_a_coach_that_is_being_prepared(school, term, clock, request):
    win(term.next_game(term.set_homework("cruncher-hard", 1), "Ann").pk, clock)
    assert assert_true_to_the_logs(school)["Ann"]["skills"]["choose"]["of"] == 0
    assert (
        "1 game is still being marked" in school.teacher.get(f"/r/{school.room.code}/report").text
    )
    request.getfixturevalue("coaches")
    assert assert_true_to_the_logs(school)["Ann"]["skills"]["choose"]["of"] > 0


def test_the_server_marks_a_game_once_it_has_waited_a_minute(school, term, clock):
    term.race(EASY)
    assert not mark_more()
    clock.advance(61)
    assert (mark_more(), mark_more(), Mark.objects.count()) == (True, False, 3)


@pytest.mark.parametrize("meanwhile", ["void", "void and mark", "delete"])
def test_a_change_made_while_a_game_is_being_marked_is_not_lost(
    school, term, monkeypatch, meanwhile
):
    def read_and_then_change(*arguments):
        found = list(counted_games(*arguments))
        monkeypatch.setattr(marking, "counted_games", counted_games)
        if meanwhile == "delete":
            school.do(delete_pupil_as_teacher, school.ids["Ann"])
        else:
            void_game(Game.objects.get(player=school.ids["Ann"]))
        if meanwhile == "void and mark":
            catch_up_marking(school.room.pk)
        return found

    term.lesson(EASY)
    counted_games = marking.counted_games
    monkeypatch.setattr(marking, "counted_games", read_and_then_change)
    assert games(school).get("Ann", 0) == 0


@counts_steps
def test_a_report_reads_about_as_much_after_ten_times_the_games(school, term, clock, monkeypatch):
    def steps_after(lessons):
        for _ in range(lessons):
            term.lesson("cruncher-combo")
            clock.advance(days=1)
        catch_up_marking(school.room.pk)
        return steps_of(lambda: reported(school) and school.teacher.get(f"/r/{code}/report"))

    code = school.room.code
    monkeypatch.setattr("classes.state.report.pupils.LATEST_GAMES", 2)
    assert steps_after(2) * 1.1 > steps_after(18)
