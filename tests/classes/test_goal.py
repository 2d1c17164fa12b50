from itertools import pairwise

from tests.support.playing import RESTART, ROLL, play, play_well, win


def gathered(school):
    return sum(row["done"] + row["extra_carrots"] for row in school.view["rows"])


def seated(school):
    for name in ("Ann", "Ben", "Cy"):
        school.tap(name)
    return school


def test_the_goal_follows_the_classs_own_races_and_never_needs_everyone_to_finish(school):
    seated(school).go()
    assert school.view["goal"] == 28  # 70% of three grids of 13.
    win(school.game("Ann"))
    play(school.game("Ben"), ROLL)
    school.end()
    school.go()
    assert school.view["goal"] == 15  # 13, and 3% of 39.
    school.end()
    for _race in range(3):
        school.go()
        for name in ("Ann", "Ben", "Cy"):
            win(school.game(name))
    school.go()
    assert school.view["goal"] == 36


def test_every_hop_in_bunny_helps_even_in_a_round_that_is_lost(school):
    seated(school).choose("bunny-2")
    school.go()
    totals = []
    for _round in range(2):
        play_well(school.game("Ann"), 2)
        totals.append(gathered(school))
        play(school.game("Ann"), RESTART)
        totals.append(gathered(school))
    assert totals == [1, 1, 2, 2]
    for name in ("Ben", "Cy"):
        win(school.game(name))
        totals.append(gathered(school))
    assert [after - before for before, after in pairwise(totals[3:])] == [24, 24]


def test_a_friends_room_has_no_goal(party):
    party.go()
    assert party.view["goal"] is None
