"""After the upgrade, people see what 0.1.0 showed them, apart from what it had wrong."""

import pytest

from tests.releases.sights import holds

pytestmark = pytest.mark.thorough

#: They left the family's room, or were deleted or banned. 0.1.0 forgot their dailies there.
GONE = {"Kim", "Former player", "Banned player"}


def both(upgrade, part):
    return upgrade.then.shown[part], upgrade.now.shown[part]


def test_each_cookie_is_the_same_player_with_the_same_games(upgrade):
    then, now = both(upgrade, "players")
    assert holds(now, then)

    then, now = both(upgrade, "games")
    assert len(then) > 1000
    for game_id, game in then.items():
        # The share text has new words, and an unfinished game's clock has run on.
        changed = ["share", *["elapsed_ms"] * (game["status"] == "playing")]
        if game["par"] is None and game["status"] != "playing":
            changed.append("par")  # It ended before Hard's table was built, and has one now.
        for key in game.keys() - changed:
            assert holds(now[game_id][key], game[key]), (game_id, key)


def test_statistics_and_streaks_are_the_same(upgrade):
    then, now = both(upgrade, "statistics")
    assert now == then
    assert int(dict(now["Gran: /stats/bunny-1?games=daily"])["Best streak"]) > 10


def test_leaderboards_are_the_same_but_that_time_now_breaks_a_days_ties(upgrade):
    then, now = both(upgrade, "boards")
    assert sum(map(bool, then.values())) > 100
    for path, old in then.items():
        new = [[place, name, score.removeprefix("Score ")] for place, name, score in now[path]]
        if "board=fastest" in path:  # It now gives the day too.
            new = [[place, name, score.split()[0]] for place, name, score in new]
        if "board=day" in path:
            names = {name for _place, name, _score in old}
            new = [line[1:] for line in new if line[1] in names or line[1] not in GONE]
            old = [line[1:] for line in old]
        # Exact ties come in no particular order.
        assert [line[-1] for line in new] == [line[-1] for line in old], path
        assert sorted(new) == sorted(old), path


def test_the_wins_of_a_class_are_the_same(upgrade):
    then, now = both(upgrade, "school")
    assert now["wins"] == then["wins"] != []


def test_the_wins_of_a_family_are_the_same_but_that_those_who_went_get_their_dailies_back(upgrade):
    then, now = (
        {name: [int(n) for n in figures.split()] for name, figures in version["wins"]}
        for version in both(upgrade, "family")
    )
    given_back = sum(now[name][1] for name in GONE & now.keys())
    assert given_back > 0
    for name, (races, dailies, _all) in then.items():
        assert now[name][0] == races
        assert name in GONE or dailies - given_back <= now[name][1] <= dailies


@pytest.mark.parametrize("room", ["school", "family"])
def test_a_spreadsheet_has_every_row_that_it_had(upgrade, room):
    then, now = (
        {(row["Date"], row["Race"], row["Game"], row["Name"]): row for row in version["sheet"]}
        for version in both(upgrade, room)
    )
    assert len(then) > 400
    assert all(name in GONE and not race for _date, race, _game, name in now.keys() - then.keys())
    for key, row in then.items():
        assert as_0_1_0_wrote(now[key], row) == row


def as_0_1_0_wrote(row, old):
    row = dict(row)
    if not row["Race"]:  # A daily that was played alone had no place.
        row["Place"] = ""
    if row["Sums missed"].count(";") > old["Sums missed"].count(";") > 0:  # The list was cut.
        row["Sums missed"] = row["Sums missed"][: len(old["Sums missed"])]
    if row["Game"].startswith("Bunny") and row["Done"] == "0":  # A round with no hop counted.
        row["Rolls or rounds"] = str(int(row["Rolls or rounds"]) + (row["Result"] != "lost"))
    return row
