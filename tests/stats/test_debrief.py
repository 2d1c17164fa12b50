import pytest

from classes.actions.lessons import end_lesson_as_teacher
from games.state.lookups import find_game
from moderation.actions import void_game
from tests.rooms.views.test_spreadsheet import rows_of
from tests.support.playing import PASS, QUIT, RESTART, ROLL, play, seen, win


def race_with_a_bad_pass(party, careless, *careful):
    """Everyone wins, but one of them passes the first roll. Returns what that missed."""
    party.go()
    missed = play(party.game(careless), ROLL, PASS)["last"]["missed"]
    for name in (*careful, careless):
        win(party.game(name))
    party.end()
    return [f"{option['how']} = {option['numbers'][0]}" for option in missed if not option["faces"]]


def camps(reply):
    split = reply.context["debrief"].split
    return [[runner.name for runner in camp.members] for camp in split.camps]


def test_every_member_sees_the_chart_and_who_chose_what_but_only_the_host_sees_accuracy(
    party, visit
):
    missed = race_with_a_bad_pass(party, "Cy", "Ann", "Bob")
    host, member = (visit(party, name, "debrief/1") for name in ("Ann", "Bob"))

    for reply in (host, member):
        assert len(reply.context["chart"].lines) == 3
        assert camps(reply) == [["Ann", "Bob"], ["Cy"]]
    assert [(r.name, r.record.bad_passes) for r in host.context["people"]] == [
        ("Ann", 0),
        ("Bob", 0),
        ("Cy", 1),
    ]
    assert all(each in host.text and each not in member.text for each in missed)
    assert "Accuracy" not in member.text


def test_the_spreadsheet_has_accuracy_and_what_was_missed(party, visit):
    missed = race_with_a_bad_pass(party, "Cy", "Ann", "Bob")
    rows = {row["Name"]: row for row in rows_of(visit(party, "Ann", "results.csv"))}

    columns = "Accuracy (%)", "Slips", "Bad passes", "Sums missed"
    assert [rows["Ann"][column] for column in columns] == ["100", "0", "0", ""]
    assert int(rows["Cy"]["Accuracy (%)"]) < 100
    assert rows["Cy"]["Sums missed"] == "; ".join(f"{each}, missed 1×" for each in missed)
    first, *others = rows.values()
    assert first["Room's most missed sums"] == rows["Cy"]["Sums missed"]
    assert "Adding, missed" in first["Room's most missed operations"]
    assert [row["Room's most missed sums"] for row in others] == ["", ""]


def test_a_host_who_has_not_ended_the_daily_gets_progress_only_until_they_do(party_of, visit):
    party = party_of("Ann", "Bob", "Cy", deal="daily", watch=True)
    missed = race_with_a_bad_pass(party, "Cy", "Bob")

    def secrets():
        page, rows = visit(party, "Ann", "debrief/1"), rows_of(visit(party, "Ann", "results.csv"))
        assert len(page.context["chart"].lines) == 2
        return [
            missed[0] in page.text,
            "Crunched" in page.text,
            "art-die" in page.text,
            missed[0] in str(rows),
            any(row["Bad passes"] for row in rows),
        ]

    assert secrets() == [False] * 5
    play(party.daily("Ann"), QUIT)
    assert secrets() == [True] * 5


def test_a_hidden_bunny_chart_is_the_same_whatever_the_goal_and_totals(party_of, visit):
    party = party_of("Ann", "Bob", deal="daily", watch=True, mode="bunny-2")
    party.go()
    rolled = play(party.game("Bob"), {"do": "pick", "die": 20})["state"]["rolled"]["value"]
    goal = play(party.game("Bob"), {"do": "sum", "total": rolled}, QUIT)["state"]["goal"]
    party.end()

    hidden, shown = (visit(party, name, "debrief/1").context["chart"] for name in ("Ann", "Bob"))
    assert (hidden.level, hidden.lines[0].dots) == (None, [(100, 87.5)])
    assert shown.level.label == f"Goal: {goal}"


def test_a_pupil_gets_no_chart_and_only_the_leaders_names_beside_their_own(party_of, visit, clock):
    pupils = [f"P{number}" for number in range(7)]
    lesson = party_of("Teacher", *pupils, is_class=True)
    lesson.go()
    for pupil in pupils[:5]:
        clock.advance(1)
        win(lesson.game(pupil))
    play(lesson.game("P5"), ROLL, PASS)
    lesson.end()
    names = [row["name"] for row in lesson.view["rows"]]

    def named(viewer):
        text = visit(lesson, viewer, "debrief/1").text
        return [name for name in names if f'<bdi translate="no">{name}</bdi>' in text]

    assert named("Teacher") == names
    assert named("P0") == names[:3]
    assert named("P5") == [*names[:3], lesson.row("P5")["name"]]
    assert "line-chart" in visit(lesson, "Teacher", "debrief/1").text
    assert "line-chart" not in visit(lesson, "P0", "debrief/1").text

    lesson.do(end_lesson_as_teacher)
    lesson.join("Next")
    assert visit(lesson, "Next", "debrief/1").status_code == 404
    assert named("Teacher") == names


def test_play_after_the_race_and_void_games_are_left_out_and_bots_are_in(party, visit):
    party.choose(bots=[3])
    party.go()
    play(party.game("Ann"), ROLL, PASS)
    win(party.game("Bob"))
    party.clock.advance(10)
    party.end()
    win(party.game("Ann"))
    void_game(find_game(party.game("Bob")))

    for _ in range(2):  # The second time, from the records that the first one kept.
        runners = visit(party, "Ann", "debrief/1").context["debrief"].runners
        lines = {runner.name: len(runner.record.line) for runner in runners}
        assert lines.pop("Brainy Bot") > 0
        assert lines == {"Ann": 1, "Cy": 0}


@pytest.mark.parametrize("number", [0, 1, 2, 10**30])
def test_there_is_no_debrief_of_a_race_that_is_not_over(party, visit, number):
    party.go()
    assert visit(party, "Ann", f"debrief/{number}").status_code == 404


def test_a_race_that_nobody_ran_or_played_has_a_debrief_too(party_of, visit):
    for party in (party_of("Ann", watch=True), party_of("Ann", "Bob", mode="bunny-3")):
        party.go()
        party.end()
        assert "It never did" in visit(party, "Ann", "debrief/1").text


def test_the_split_of_a_hard_race_waits_for_the_coach(party_of, visit, request):
    party = party_of("Ann", "Bob", mode="cruncher-hard")
    race_with_a_bad_pass(party, "Bob", "Ann")
    assert "being prepared" in visit(party, "Ann", "debrief/1").text
    request.getfixturevalue("coaches")
    assert sorted(camps(visit(party, "Ann", "debrief/1"))) == [["Ann"], ["Bob"]]
    assert seen(party.game("Ann"))["status"] == "won"


def test_choices_in_a_round_that_is_already_lost_make_no_split(party_of, visit):
    party = party_of("Ann", "Bob", mode="bunny-3")
    party.go()
    for name, last_move in (("Ann", RESTART), ("Bob", {"do": "pick", "die": 20})):
        game_id = party.game(name)
        while not (board := seen(game_id)["state"])["hopeless"]:
            value = play(game_id, {"do": "pick", "die": 2})["state"]["rolled"]["value"]
            play(game_id, {"do": "sum", "total": board["total"] + value})
        play(game_id, last_move)
    party.end()

    for _ in range(2):  # The second time, from the records that the first one kept.
        assert visit(party, "Ann", "debrief/1").context["debrief"].split is None


def test_a_race_is_analysed_once_for_all_who_open_it_and_still_follows_a_rename(party, visit):
    race_with_a_bad_pass(party, "Cy", "Ann", "Bob")
    first = visit(party, "Ann", "debrief/1").context["debrief"]
    party.rename("Cy", "Cyrus")
    second = visit(party, "Bob", "debrief/1").context["debrief"]

    assert [runner.name for runner in second.runners] == ["Ann", "Bob", "Cyrus"]
    assert second.runners[0].record is first.runners[0].record
