import pytest

from games.actions.starts import start_daily
from tests.support.playing import PASS, QUIT, RESTART, ROLL, play, play_well, seen, win
from tests.support.strategy import good_move


def win_after_passing_up_the_win(game_id):
    game = seen(game_id)
    while set(good_move(game).get("numbers", [])) != set(game["state"]["open"]):
        game = play(game_id, good_move(game))
    play(game_id, PASS)
    return win(game_id)


def crunch_one(game_id):
    play(game_id, {"do": "crunch", "numbers": [sum(seen(game_id)["state"]["dice"])]})


def finish_a_round(game_id, *dice):
    for die in dice:
        state = play(game_id, {"do": "pick", "die": die})["state"]
        play(game_id, {"do": "sum", "total": state["total"] + state["rolled"]["value"]})
    play(game_id, RESTART)


def test_fewer_rolls_beat_a_shorter_time_and_time_breaks_a_tie(party, clock):
    party.go()
    win_after_passing_up_the_win(party.game("Ann"))
    clock.advance(1)
    win(party.game("Cy"))
    clock.advance(0.25)
    win(party.game("Bob"))
    assert party.column("place") == {"Cy": 1, "Bob": 2, "Ann": 3}
    assert party.column("elapsed_ms") == {"Ann": 0, "Cy": 1000, "Bob": 1250}


def test_equal_results_share_a_place(party, clock):
    party.go()
    win(party.game("Ann"))
    win(party.game("Cy"))
    clock.advance(1)
    win(party.game("Bob"))
    assert party.column("place") == {"Ann": 1, "Cy": 1, "Bob": 3}


def test_an_untimed_win_comes_after_a_timed_one_with_the_same_count(party_of, clock):
    party = party_of("Ann", "Bob", "Cy", deal="daily")
    win(start_daily(party.ids["Ann"], "cruncher-easy", None).pk)
    party.go()
    win_after_passing_up_the_win(party.game("Cy"))
    clock.advance(600)
    win(party.game("Bob"))
    assert party.column("place") == {"Bob": 1, "Ann": 2, "Cy": 3}


def test_in_cruncher_the_rest_go_by_most_crunched_and_then_fewer_rolls(party_of):
    party = party_of("Idle", "Slow", "Quick", "Winner")
    party.go()
    play(party.game("Slow"), ROLL, PASS)
    crunch_one(party.game("Slow"))
    play(party.game("Quick"), ROLL)
    crunch_one(party.game("Quick"))
    play(party.game("Quick"), QUIT)
    win(party.game("Winner"))
    party.end()
    assert party.column("place") == {"Winner": 1, "Quick": 2, "Slow": 3, "Idle": 4}


def test_in_bunny_the_rest_go_by_the_finished_round_nearest_to_the_goal(party_of):
    party = party_of("Unfinished", "Far", "Near", "Near once", "Winner", mode="bunny-3")
    party.go()
    play_well(party.game("Unfinished"), 10)
    finish_a_round(party.game("Far"), 2)
    for name in ("Near", "Near once"):
        finish_a_round(party.game(name), 2, 4, 8)
    finish_a_round(party.game("Near once"))
    win(party.game("Winner"))
    party.end()
    expected = {"Winner": 1, "Near": 2, "Near once": 2, "Far": 4, "Unfinished": 5}
    assert party.column("place") == expected


def test_an_ended_game_has_a_provisional_place_while_the_race_runs(party):
    party.go()
    play(party.game("Ann"), QUIT)
    assert party.column("place") == {"Ann": 1, "Bob": None, "Cy": None}
    win(party.game("Bob"))
    assert party.column("place") == {"Ann": 2, "Bob": 1, "Cy": None}
    assert (party.phase, party.row("Cy")["elapsed_ms"]) == ("racing", None)


@pytest.mark.parametrize("deal", ["daily", "fresh"])
def test_the_standings_stay_fixed_while_a_player_finishes_alone(party_of, clock, deal):
    party = party_of("Ann", "Bob", deal=deal)
    party.go()
    win_after_passing_up_the_win(party.game("Ann"))
    play_well(party.game("Bob"), 2)
    party.end()
    fixed = party.view["rows"]
    clock.advance(1)
    assert win(party.game("Bob"))["count"] < party.row("Ann")["count"]
    assert party.view["rows"] == fixed


def test_a_winner_who_leaves_stays_in_the_standings(party):
    party.go()
    win(party.game("Bob"))
    party.leave("Bob")
    party.end()
    assert (party.row("Bob")["place"], party.row("Bob")["online"]) == (1, False)
