from tests.support.playing import PASS, QUIT, ROLL, play, play_well, win

QUESTION = "debrief/1?screen"
MADE_UP = "Made-up dice"


def race_with_a_bad_pass(party, careless, *careful):
    party.go()
    play(party.game(careless), ROLL, PASS, QUIT)
    for name in careful:
        win(party.game(name))
    party.end()


def tallies(reply):
    return [
        (tally.is_best, tally.racers, [result.name for result in tally.named])
        for tally in reply.context["asked"].tallies
    ]


def test_friends_are_asked_about_the_roll_where_they_split_and_told_who_chose_what(party, visit):
    party.go()
    first, second = play(party.game("Cy"), ROLL)["state"]["dice"]
    play(party.game("Cy"), PASS)
    play_well(party.game("Ann"), 2)
    party.end()
    reply = visit(party, "Bob", QUESTION)

    assert f"A {first} and a {second}:" in reply.text
    assert [names for _, _, names in tallies(reply)] == [["Ann"], ["Cy"]]
    assert '<bdi translate="no">Cy</bdi>' in reply.text.partition("</summary>")[2]


def test_a_class_is_told_how_many_chose_what_but_not_who(party_of, visit):
    lesson = party_of("Teacher", "P0", "P1", "P2", "P3", is_class=True)
    race_with_a_bad_pass(lesson, "P3", "P0", "P1", "P2")
    reply = visit(lesson, "Teacher", QUESTION)

    assert [count for _, count, _ in tallies(reply)] == [3, 1]
    assert not [row for row in lesson.view["rows"] if row["name"] in reply.text]


def test_a_fifth_kind_of_answer_shares_a_line_with_the_fourth(party_of, visit):
    picks = {"Ann": 20, "Bob": 12, "Cy": 8, "Di": 4, "Ed": 2}
    party = party_of(*picks, mode="bunny-2")
    party.go()
    for name, die in picks.items():
        play(party.game(name), {"do": "pick", "die": die})
    party.end()
    reply = visit(party, "Ann", QUESTION)

    assert [count for _, count, _ in tallies(reply)] == [1, 1, 1, 2]
    assert "8 hops left" in reply.text
    assert "Other" in reply.text


def test_a_daily_gets_made_up_dice_while_any_racer_is_still_playing_it(party_of, visit):
    party = party_of("Ann", "Bob", deal="daily")
    party.go()
    play(party.game("Bob"), ROLL, PASS)
    win(party.game("Ann"))
    party.end()

    assert MADE_UP in visit(party, "Ann", QUESTION).text
    play(party.game("Bob"), QUIT)
    assert "From the race" in visit(party, "Ann", QUESTION).text


def test_a_screen_that_has_not_ended_the_daily_gets_made_up_dice_until_it_has(party_of, visit):
    party = party_of("Ann", "Bob", "Cy", deal="daily", watch=True)
    race_with_a_bad_pass(party, "Cy", "Bob")
    reply = visit(party, "Ann", QUESTION)
    assert MADE_UP in reply.text
    assert tallies(reply) == []

    play(party.daily("Ann"), QUIT)
    assert "From the race" in visit(party, "Ann", QUESTION).text


def test_a_race_in_which_nobody_chose_has_no_question(party, visit):
    party.go()
    party.end()
    reply = visit(party, "Ann", QUESTION)
    assert (reply.status_code, reply.content) == (204, b"")


def test_the_question_of_a_hard_race_waits_for_the_coach(party_of, visit, request):
    party = party_of("Ann", "Bob", mode="cruncher-hard")
    race_with_a_bad_pass(party, "Bob", "Ann")
    assert visit(party, "Ann", QUESTION).status_code == 204
    request.getfixturevalue("coaches")
    assert visit(party, "Ann", QUESTION).text.count("art-die") == 3
