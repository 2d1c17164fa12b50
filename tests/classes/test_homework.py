"""Setting homework, doing it, and keeping its dice a secret."""

from datetime import date

import pytest

from classes.actions.homework import (
    MOST_AT_ONCE,
    change_homework_as_teacher,
    repeat_due_homework,
    start_next_game,
    withdraw_homework_as_teacher,
)
from classes.models import Homework
from games.actions.hints import take_hint
from games.actions.starts import start_same_deal
from games.models import Deal, Game
from games.visibility import show_game
from moderation.actions import void_game
from tests.support.devices import School, Tablet
from tests.support.playing import QUIT, ROLL, play, win
from tests.support.refusals import dump_tables, refused
from tests.support.terms import Term

EASY = "cruncher-easy"
USUAL = {"mode": EASY, "games": 2, "due": "2027-06-07"}


@pytest.fixture
def term(school, clock):
    return Term(school.room, clock, {})


def at_home(school, name):
    home = Tablet()
    home.become(card=school.cards[name])
    return home


def stages(school):
    [handed] = school.teacher.get(f"/r/{school.room.code}/homework").context["handed"]
    return {
        work.pupil.name: (stage, work.is_late) for stage, some in handed.stages for work in some
    }


def test_the_route_sets_it_once_however_often_it_is_sent_and_deals_nothing(school):
    first, again = (school.teacher.send(f"{school.api}/homework", **USUAL).json() for _ in range(2))
    assert (
        first == again == {"homework": USUAL | {"id": Homework.objects.get().pk, "repeats": False}}
    )
    assert not Deal.objects.exists()


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        ({"games": 0}, "homework.invalid", "1 to 10"),
        ({"games": 11}, "homework.invalid", "1 to 10"),
        ({"games": "two"}, "request.malformed", "games"),
        ({"mode": "chess"}, "homework.invalid", "bunny-1"),
        ({"due": "2027-05-31"}, "homework.invalid", "Today is 1 June 2027"),
        ({"due": "2029-01-01"}, "homework.invalid", "within a year"),
        ({"due": "7/6/2027"}, "request.malformed", "due"),
    ],
)
def test_bad_homework_is_refused_with_its_cause(school, change, error, words):
    answer = school.teacher.send(f"{school.api}/homework", **USUAL | change)
    assert (answer.status_code, answer.json()["error"]) == (400, error)
    assert words in answer.json()["message"]
    assert not Homework.objects.exists()


def test_a_class_has_only_so_much_at_once(term):
    for days in range(MOST_AT_ONCE):
        term.set_homework(EASY, 1, days)
    with refused("homework.invalid"):
        term.set_homework(EASY, 2)


def test_the_form_offers_last_times_homework_for_a_week_and_keeps_what_was_typed(school, term):
    term.set_homework("bunny-2", 5, days=0)
    path = f"/r/{school.room.code}/homework"
    offered = school.teacher.get(path).context["form"].initial
    assert offered == {"mode": "bunny-2", "games": 5, "due": date(2027, 6, 7)}
    page = school.teacher.post(path, USUAL | {"games": 9, "due": "2026-01-01"}).text
    assert ("That last day has passed" in page, '"9" selected' in page) == (True, True)


def test_the_form_says_so_if_the_same_has_been_set(school, term):
    term.next_game(term.set_homework(EASY, 2), "Ann")
    page = school.teacher.post(f"/r/{school.room.code}/homework", USUAL)
    assert ("set that already" in page.text, Homework.objects.count()) == (True, 1)


def test_pupils_on_one_level_get_the_same_fresh_deals_in_order(school, term):
    school.set_level("Cy", "cruncher-starter")
    school.set_level("Ben", "bunny-3")
    homework, dealt = term.set_homework(EASY, 2), {}
    for name in ("Ann", "Ben", "Cy"):
        for _ in range(2):
            game = term.next_game(homework, name)
            assert term.next_game(homework, name) == game
            dealt.setdefault(name, []).append(game.deal)
            play(game.pk, ROLL, QUIT)
        with refused("homework.done"):
            term.next_game(homework, name)
    assert dealt["Ann"] == dealt["Ben"]
    assert [deal.mode for deal in dealt["Cy"]] == ["cruncher-starter"] * 2
    assert len({bytes(deal.seed) for deal in dealt["Ann"] + dealt["Cy"]}) == 4


def test_a_new_level_begins_with_the_next_game(school, term):
    homework = term.set_homework(EASY, 2)
    game = play(term.next_game(homework, "Ann").pk, ROLL)
    school.set_level("Ann", "cruncher-starter")
    assert term.next_game(homework, "Ann").pk == game["id"]
    win(game["id"])
    assert term.next_game(homework, "Ann").deal.mode == "cruncher-starter"


def test_the_teacher_sees_who_has_done_it_begun_quit_or_was_late(clock, db, repeatable_deals):
    school = School(clock, ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gil"])
    term = Term(school.room, clock, {})
    homework = term.set_homework(EASY, 1, days=0)
    games = {name: term.next_game(homework, name).pk for name in term.ids if name != "Gil"}
    play(games["Ben"], ROLL)
    play(games["Cy"], ROLL)
    play(games["Di"], ROLL, QUIT)
    void_game(Game.objects.get(pk=win(games["Ed"])["id"]))
    clock.set("2027-06-01T23:59:59Z")
    win(games["Ann"])
    assert not any(is_late for _stage, is_late in stages(school).values())
    clock.advance(1)
    win(games["Ben"])
    school.paste(*term.ids, "Newcomer")

    assert stages(school) == {
        "Ann": ("done", False),
        "Ben": ("late", True),
        "Cy": ("begun", True),
        "Di": ("quit", False),
        "Ed": ("void", False),
        "Flo": ("not_begun", True),
        "Gil": ("not_begun", True),
    }
    lines = school.teacher.get(f"{school.api}/report").json()["pupils"]
    assert [line["homework"].get(homework.pk) for line in lines] == [1, 1, 0, 0, 0, 0, 0, None]
    clock.advance(days=5)
    with refused("homework.invalid"):
        school.do(change_homework_as_teacher, homework.pk, date(2027, 5, 31), False)
    school.do(change_homework_as_teacher, homework.pk, date(2027, 6, 2), False)
    assert stages(school)["Ben"] == ("done", False)


def test_weekly_homework_is_set_again_once_and_missed_weeks_are_skipped(school, term, clock):
    def last_days():
        repeat_due_homework()
        repeat_due_homework()
        return [f"{each.due:%d %b}" for each in Homework.objects.order_by("due")]

    term.set_homework("bunny-2", 4, days=3, repeats=True)
    clock.set("2027-06-04T23:59:59Z")
    assert last_days() == ["04 Jun"]
    clock.advance(1)
    assert last_days() == ["04 Jun", "11 Jun"]
    clock.set("2027-07-02T08:00Z")
    assert last_days() == ["04 Jun", "11 Jun", "02 Jul"]
    latest = Homework.objects.get(repeats=True)
    assert (latest.mode, latest.games) == ("bunny-2", 4)
    school.do(change_homework_as_teacher, latest.pk, latest.due, False)
    clock.advance(days=30)
    assert len(last_days()) == 3


def test_homework_that_is_taken_back_is_asked_of_nobody_and_its_games_still_count(school, term):
    homework = term.set_homework(EASY, 2, repeats=True)
    win(term.next_game(homework, "Ann").pk)
    school.do(withdraw_homework_as_teacher, homework.pk)
    with refused("homework.not_found"):
        term.next_game(homework, "Ann")
    ann, *_others = school.teacher.get(f"{school.api}/report").json()["pupils"]
    assert (ann["games"], ann["homework"], Homework.objects.get().repeats) == (1, {}, False)


def test_only_a_pupil_on_the_classs_list_finds_it(school, term, clock):
    homework, other = term.set_homework(EASY, 1), School(clock, ["Zed"])
    school.paste("Ann")
    for player_id in (other.ids["Zed"], school.ids["Ben"], school.ids["Teacher"]):
        with refused("homework.not_found"):
            start_next_game(player_id, homework.pk, in_lesson=False)
    with refused("homework.not_found"):
        start_next_game(school.ids["Ann"], "\0", in_lesson=False)


def test_a_card_leads_into_the_homework_and_so_does_the_home_page(school, term, clock):
    late = term.set_homework("bunny-1", 1, days=0)
    clock.advance(days=1)
    later, sooner = term.set_homework(EASY, 1, days=5), term.set_homework(EASY, 1, days=2)
    home, card = Tablet(), f"/c/{school.cards['Ann'].replace(' ', '')}"
    page = home.post(card, follow=True)
    assert page.redirect_chain[-1][0] == sooner.get_absolute_url()
    assert [work.homework for work in home.get("/").context["to_do"]] == [sooner, later, late]

    for homework in (sooner, later):
        win(term.next_game(homework, "Ann").pk)
    assert "Homework done!" in home.get(sooner.get_absolute_url()).text
    clock.advance(days=14)
    assert home.post(card).url == "/"
    assert "No homework to do" in home.get("/homework").text
    assert "1 to play" in home.get("/progress").text


def test_during_a_lesson_a_card_is_a_tap_that_can_also_lead_to_homework(school, term):
    homework, card = term.set_homework(EASY, 1), f"/c/{school.cards['Ann'].replace(' ', '')}"
    school.tap("Ben")
    assert "Yes, and do my homework" in Tablet().get(card).text
    for fields, place in (({}, school.room), ({"homework": ""}, homework)):
        page = (phone := Tablet()).post(card, fields, follow=True)
        assert page.redirect_chain[-1][0] == place.get_absolute_url()
        assert phone.player["lesson"] == school.room.code


def test_looking_at_its_page_deals_nothing(school, term):
    homework, home = term.set_homework(EASY, 1), at_home(school, "Ann")
    before = dump_tables()
    assert home.get(homework.get_absolute_url()).status_code == 200
    assert dump_tables() == before


def test_nobody_else_can_see_or_try_its_dice_even_after_finishing_them(school, term):
    homework = term.set_homework(EASY, 1)
    anns, bens = (term.next_game(homework, name).pk for name in ("Ann", "Ben"))
    assert anns not in win(anns)["share"]
    win(bens)
    for name in ("Ben", "Cy", "Teacher", "Stranger"):
        viewer = school.player(name)
        with refused("deal.unavailable"):
            start_same_deal(viewer, EASY, anns)
        with refused("game.hidden"):
            show_game(viewer, Game.objects.get(pk=anns), "")
        for path in (f"/g/{anns}", f"/g/{anns}/review"):
            assert Tablet(viewer).get(path).status_code == 403

    home = at_home(school, "Ben")
    assert home.get(f"/g/{bens}/review").status_code == 200
    assert home.get(f"/api/games/{bens}/summary").json()["rivals"] == []
    assert home.get("/").context["challenges"] == []


def test_it_has_no_clock_and_no_hints(school, term):
    game = term.next_game(term.set_homework(EASY, 1), "Ann")
    assert not start_same_deal(game.player_id, EASY, game.pk, timed=True).timed
    play(game.pk, ROLL)
    with refused("hint.not_practice"):
        take_hint(game.player_id, game.pk)
