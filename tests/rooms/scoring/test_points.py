from hypothesis import given
from hypothesis import strategies as st

from rooms.scoring.points import Result, match_table, team_results

ENTERED = st.lists(st.tuples(st.integers(1, 4), st.none() | st.integers(0, 9)), min_size=1)


def test_a_team_scores_its_best_members_as_many_as_the_smallest_has():
    entered = [(1, 5), (1, 1), (1, 4), (2, 3), (2, None), (None, 9)]
    assert team_results(entered) == {1: Result(9, 1), 2: Result(3, 2)}


@given(ENTERED, st.data())
def test_nobodys_playing_lowers_their_teams_score(entered, data):
    index = data.draw(st.integers(0, len(entered) - 1))
    team = entered[index][0]
    idle = [*entered[:index], (team, None), *entered[index + 1 :]]
    assert team_results(entered)[team].points >= team_results(idle)[team].points


def test_a_match_goes_by_points_then_first_places_then_the_last_race():
    races = [
        {"firsts": Result(3, 1), "last": Result(1, 3), "neither": Result(2, 2)},
        {
            "firsts": Result(1, 4),
            "last": Result(3, 2),
            "neither": Result(2, 3),
            "most": Result(5, 1),
        },
    ]
    table = match_table(["idle", "late", "neither", "last", "firsts", "most"], races)
    assert list(table.items()) == [
        ("most", (5, 1)),
        ("firsts", (4, 2)),
        ("last", (4, 3)),
        ("neither", (4, 4)),
        ("idle", (0, 5)),
        ("late", (0, 5)),
    ]
