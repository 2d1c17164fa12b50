from datetime import date

import pytest

from games.actions.starts import start_daily, start_same_deal
from games.state.lookups import find_game
from stats.figures import points_of, streak_of, times_of
from tests.support.playing import QUIT, RESTART, ROLL, play, play_well, seen, win
from tests.support.refusals import refused

EASY = "cruncher-easy"
MOVES_TO_HAVE = {"opened": [], "begun": [ROLL], "ended": [QUIT]}


def daily_of(party, name, mode=EASY):
    return start_daily(party.player(name), mode, None).pk


def deal_raced(party):
    [deal] = {find_game(game).deal for game in party.column("game").values()}
    return deal


@pytest.mark.parametrize(
    ("choice", "ann", "bob", "expected"),
    [
        ("auto", "opened", "opened", "daily"),
        ("auto", "opened", "begun", "fresh"),
        ("auto", "ended", "opened", "fresh"),
        ("daily", "opened", "opened", "daily"),
        ("daily", "ended", "opened", "daily"),
        ("daily", "ended", "begun", "daily"),
        ("daily", "ended", "ended", "fresh"),
        ("fresh", "opened", "opened", "fresh"),
    ],
)
def test_a_race_gets_the_deal_that_the_lobby_promised(party_of, choice, ann, bob, expected):
    party = party_of("Ann", "Bob", deal=choice)
    play(daily_of(party, "Ann"), *MOVES_TO_HAVE[ann])
    play(daily_of(party, "Bob"), *MOVES_TO_HAVE[bob])
    assert party.view["next_deal"] == expected
    party.start()
    assert deal_raced(party).date == (date(2027, 6, 1) if expected == "daily" else None)


def test_only_racers_present_and_only_this_daily_count_towards_the_choice(party_of, clock):
    party = party_of("Ann", "Bob", deal="auto")
    play(daily_of(party, "Ann"), ROLL)
    clock.advance(days=1)
    play(daily_of(party, "Ann", "cruncher-hard"), ROLL)
    party.join("Wes", watch=True)
    party.drop("Bob")
    clock.advance(60)
    for name in ("Bob", "Wes"):
        play(daily_of(party, name), ROLL)
    party.start()
    assert deal_raced(party).date == date(2027, 6, 2)


def test_a_race_on_the_daily_is_each_players_daily_game(party_of):
    party = party_of("Ann", "Bob", deal="auto")
    opened = daily_of(party, "Ann")
    party.go()
    game = win(party.game("Ann"))
    assert (game["id"], game["ranked"], game["timed"]) == (opened, True, True)
    assert daily_of(party, "Bob") == party.game("Bob")
    assert party.column("earlier") == {"Ann": False, "Bob": False}

    party.end()
    party.start()
    assert deal_raced(party).date is None


def test_those_who_played_earlier_bring_their_games_as_they_are(party_of):
    party = party_of("Ann", "Bob", "Cy", deal="daily")
    finished, begun = win(daily_of(party, "Ann")), play_well(daily_of(party, "Bob"), 3)
    party.go()
    assert party.column("earlier") == {"Ann": True, "Bob": True, "Cy": False}
    assert party.column("place") == {"Ann": 1, "Bob": None, "Cy": None}
    assert (seen(party.game("Ann")), seen(party.game("Bob"))) == (finished, begun)
    assert party.phase == "racing"


def test_one_daily_game_can_run_in_two_rooms_and_is_timed_from_the_first(party_of, clock):
    first, second = party_of("Ann", deal="daily"), party_of("Bob", deal="daily")
    second.ids["Ann"] = first.ids["Ann"]
    second.join("Ann")
    first.go()
    clock.advance(7)
    second.go()
    win(first.game("Ann"))
    assert first.row("Ann")["elapsed_ms"] == second.row("Ann")["elapsed_ms"] == 10_000


@pytest.mark.parametrize("ending", ["end", "kick"])
def test_a_daily_never_begun_in_a_race_is_as_new_afterwards(party_of, clock, ending):
    party = party_of("Ann", "Bob", deal="daily")
    party.go()
    party.end() if ending == "end" else party.kick("Bob")
    clock.advance(hours=5)
    game = win(daily_of(party, "Bob"))
    assert (game["timed"], game["ranked"]) == (False, True)


def test_a_race_across_midnight_keeps_its_dice_and_counts_for_the_day_it_began(party_of, clock):
    party = party_of("Ann", "Bob", deal="auto")
    clock.set("2027-06-01T23:59Z")
    party.go()
    play(party.game("Ann"), ROLL)
    clock.set("2027-06-02T00:01Z")
    party.join("Cy")
    for name in ("Ann", "Bob", "Cy"):
        game = win(party.game(name))
        assert (game["date"], game["ranked"]) == ("2027-06-01", True)
        assert streak_of(party.ids[name]).last_day == date(2027, 6, 1)
        assert seen(daily_of(party, name))["seq"] == 0
    assert party.view["next_deal"] == "daily"


@pytest.mark.parametrize("pressed", ["2027-06-01T23:59:58Z", "2027-06-02T00:01Z"])
def test_a_lobby_from_before_midnight_races_the_daily_of_its_go(party_of, clock, pressed):
    party = party_of("Ann", "Bob", deal="auto")
    win(daily_of(party, "Ann"))
    clock.set(pressed)
    party.go()
    assert (deal_raced(party).date, deal_raced(party).number) == (date(2027, 6, 2), 2)
    assert win(party.game("Ann"))["ranked"]


def test_a_watcher_cannot_try_out_the_fresh_dice_of_a_running_race(party):
    party.join("Wes", watch=True)
    party.go()
    with refused("deal.unavailable"):
        start_same_deal(party.ids["Wes"], EASY, party.game("Ann"))


def test_what_is_played_on_fresh_dice_after_the_race_earns_nothing(party_of, clock):
    party = party_of("Ann", mode="bunny-1")
    party.go()
    play_well(party.game("Ann"), 2)
    [earned] = play(party.game("Ann"), RESTART)["state"]["sums"]
    party.end()
    clock.advance(1)
    win(party.game("Ann"))
    assert points_of(party.ids["Ann"], "bunny-1", date(2027, 6, 1)).total == earned
    assert times_of(party.ids["Ann"], "bunny-1").wins == 0


def test_a_room_is_not_told_of_a_removed_players_daily(party):
    for name in ("Bob", "Cy"):
        play(party.daily(name), ROLL)
    party.kick("Cy")
    assert party.view["played"] == {party.ids["Bob"]: "playing"}
