import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from classes.actions.lessons import end_lesson_as_teacher
from classes.actions.taps import claim_name_as_member
from games.models import Game
from moderation.actions import ban_player, void_game
from rooms.actions.rooms import edit_room_as_host
from rooms.models import Room
from tests.support.class_lists import paste_list
from tests.support.playing import QUIT, ROLL, play, win, win_badly


def wins(page):
    return [(row.name, row.races, row.dailies) for row in page.context["wins"]]


def test_todays_results_hold_dailies_raced_and_played_alone(party, visit):
    party.drop("Cy")
    party.choose(deal="daily")
    party.go()
    win_badly(party.game("Ann"))
    play(party.game("Bob"), ROLL)
    win(party.daily("Cy"))
    win(party.daily("Stranger"))
    [(_, results)] = visit(party, "Bob").context["today"]
    assert [(row.name, row.place) for row in results] == [("Cy", 1), ("Ann", 2), ("Bob", None)]


def test_past_races_come_newest_first_with_their_bots_and_without_the_running_one(party, visit):
    party.choose(bots=[3])
    for winner in ("Bob", "Cy"):
        party.race_won_by(winner)
    party.go()
    page = visit(party, "Ann")
    [day] = page.context["lessons"]
    assert [(race.number, rows[0].name) for race, rows, _teams in day["races"]] == [
        (2, "Cy"),
        (1, "Bob"),
    ]
    assert "Brainy Bot" in page.text


def race_numbers(page):
    return [[race.number for race, *_ in lesson["races"]] for lesson in page.context["lessons"]]


def test_a_classs_races_are_grouped_by_lesson_and_by_date(lesson, visit, clock):
    for races, pause in [(2, None), (1, 1), (2, None)]:
        for _ in range(races):
            lesson.go()
            lesson.end()
        clock.advance(days=pause) if pause else lesson.do(end_lesson_as_teacher)
    page = visit(lesson, "Teacher")
    assert race_numbers(page) == [[5, 4], [3], [2, 1]]
    assert page.text.count("Tuesday 1 June 2027") == 2 * page.text.count("Wednesday 2 June 2027")


def test_a_page_ends_between_lessons_unless_one_is_longer_than_a_page(lesson, visit, monkeypatch):
    monkeypatch.setattr("rooms.views.results.RACES_PER_PAGE", 3)
    for races in (4, 2, 2):
        for _ in range(races):
            lesson.go()
            lesson.end()
        lesson.do(end_lesson_as_teacher)
    pages, query = [], "?before=nonsense"
    while query:
        page = visit(lesson, "Teacher", f"results{query}")
        pages.append(race_numbers(page))
        query = page.context["older"] and f"?before={page.context['older']}"
    assert pages == [[[8, 7]], [[6, 5]], [[4, 3, 2]], [[1]]]


def test_fresh_races_count_at_once_and_a_daily_once_its_day_is_over(party, visit, clock):
    party.race_won_by("Bob")
    party.choose(deal="daily")
    party.race_won_by("Ann")
    win_badly(party.game("Bob"))
    assert wins(visit(party, "Cy")) == [("Bob", 1, 0)]
    clock.advance(days=1)
    assert wins(visit(party, "Cy")) == [("Ann", 0, 1), ("Bob", 1, 0)]


def test_no_win_comes_of_a_void_game_a_race_nobody_won_or_one_against_bots(party, party_of, visit):
    party.race_won_by("Bob")
    void_game(Game.objects.get(pk=party.game("Bob")))
    party.go()
    party.end()
    alone = party_of("Dee")
    alone.choose(bots=[1])
    alone.race_won_by("Dee")
    assert wins(visit(party, "Ann")) == wins(visit(alone, "Dee")) == []


def test_a_newcomer_takes_no_win_from_the_days_before_they_joined(party, visit, clock):
    win_badly(party.daily("Ann"))
    win(party.daily("Dee"))
    clock.advance(days=1)
    party.join("Dee")
    assert wins(visit(party, "Ann")) == [("Ann", 0, 1)]


def test_a_classs_wins_stay_under_the_lists_names_over_two_lessons(party_of, visit, clock):
    lesson = party_of("Teacher", is_class=True)
    lesson.do(paste_list, "Amy\nBen")
    for tablets in (("Red", "Blue"), ("Green", "Pink")):
        for tablet, name in zip(tablets, ("Amy", "Ben"), strict=True):
            lesson.join(tablet)
            lesson.do(claim_name_as_member, name, by=tablet)
        lesson.race_won_by(tablets[0])
        assert visit(lesson, tablets[0]).status_code == 403
        lesson.do(end_lesson_as_teacher)
        clock.advance(days=1)
    assert wins(visit(lesson, "Teacher")) == [("Amy", 2, 0)]
    assert visit(lesson, "Teacher", "results.csv").getvalue().count(b",Amy,1,won,") == 2


def test_namesakes_are_told_apart_and_markup_stays_text(party, visit):
    for name in ("Ann", "Bob"):
        party.rename(name, "<b>Sam")
    party.race_won_by("Bob")
    play(party.daily("Bob"), ROLL, QUIT)
    page = visit(party, "Cy")
    assert page.text.count("&lt;b&gt;Sam 2") == 3
    assert "<b>Sam" not in page.text


def test_a_page_with_no_socket_can_ask_whether_a_race_is_on(party, visit):
    answers = []
    for step in (party.go, party.end):
        step()
        answers.append(visit(party, "Bob", "racing").json())
    assert answers == [{"racing": True}, {"racing": False}]


def test_a_banned_host_is_not_named_on_a_members_home_page(party, visit):
    assert "Ann" in visit(party, "Bob", "/").text
    ban_player(Player.objects.get(name="Ann"), "Rudeness")
    assert "Ann" not in visit(party, "Bob", "/").text


def test_results_are_for_members_only(party, visit, client):
    assert client.get(f"/r/{party.room.code}/results").status_code == 403
    party.kick("Bob")
    assert [visit(party, name).status_code for name in ("Bob", "Dee", "Cy")] == [403, 403, 200]


def test_reading_the_results_counts_as_using_the_room(party, visit, clock):
    clock.advance(days=100)
    visit(party, "Bob")
    assert (Room.objects.get().used_at - party.room.used_at).days == 100


def test_members_find_the_room_on_their_home_page_with_the_weeks_leader(party, visit):
    party.do(edit_room_as_host, name="The Smiths")
    win(party.daily("Cy"))
    party.kick("Bob")
    page = visit(party, "Ann", "/")
    [listed] = page.context["rooms"]
    assert [leader.name for leader in listed.fortnight.leaders] == ["Cy"]
    assert "The Smiths" in page.text
    assert "The Smiths" not in visit(party, "Bob", "/").text


@pytest.mark.parametrize("path", ["results", "/"])
def test_more_members_races_and_rooms_cost_no_more_queries(
    party, party_of, visit, client, monkeypatch, path
):
    monkeypatch.setattr("rooms.views.results.RACES_PER_PAGE", 1)

    def queries_after_adding(*names):
        for name in names:
            party.join(name)
            party.race_won_by(name)
            play(party.daily(name), ROLL, QUIT)
            other = party_of(name)
            other.ids["Ann"] = party.ids["Ann"]
            other.join("Ann")
        address = visit(party, "Ann", path).request["PATH_INFO"]
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        return len(queries)

    assert queries_after_adding("Dee") == queries_after_adding("Eve", "Fay")
