from games.actions.starts import start_daily
from rooms.actions.racing.settlement import settle_overdue_races, settle_race_if_over
from rooms.models import Race
from tests.support.playing import QUIT, play, play_well, seen, win
from tests.support.refusals import dump_tables


def test_a_race_is_over_when_every_racer_has_ended_or_left(party):
    party.join("Wes", watch=True)
    party.go()
    win(party.game("Ann"))
    play(party.game("Bob"), QUIT)
    assert party.phase == "racing"
    party.leave("Cy")
    assert party.phase == "finished"


def test_a_race_waits_a_minute_for_a_racer_who_dropped(party_of, clock):
    party = party_of("Ann", "Bob")
    party.go()
    party.drop("Bob")
    clock.advance(30)
    win(party.game("Ann"))
    clock.advance(29)
    assert party.phase == "racing"
    clock.advance(1)
    assert (party.phase, party.column("place")) == ("finished", {"Ann": 1, "Bob": 2})


def test_a_racer_who_comes_back_in_time_is_waited_for(party_of, clock):
    party = party_of("Ann", "Bob")
    party.go()
    win(party.game("Ann"))
    party.drop("Bob")
    clock.advance(59)
    party.join("Bob")
    clock.advance(300)
    assert party.phase == "racing"


def test_a_race_that_nobody_has_ended_outlasts_everyones_absence(party, clock):
    party.go()
    party.drop("Ann")
    party.drop("Bob")
    party.leave("Cy")
    clock.advance(300)
    assert party.phase == "racing"


def test_a_latecomer_keeps_the_race_open(party_of):
    party = party_of("Ann")
    party.go()
    party.join("Bob")
    win(party.game("Ann"))
    assert party.phase == "racing"


def test_a_race_is_over_fifteen_minutes_after_go(party, clock):
    party.go()
    clock.advance(minutes=15, seconds=-1)
    assert party.phase == "racing"
    clock.advance(1)
    assert party.phase == "finished"


def test_moves_after_the_time_limit_do_not_count_even_if_nobody_was_looking(party, clock):
    party.go()
    game = play_well(party.game("Bob"), 3)
    clock.advance(minutes=16)
    win(game["id"])
    row = party.row("Bob")
    assert (row["seq"], row["status"], row["done"]) == (3, "playing", game["done"])


def test_an_overdue_race_is_settled_without_anyone_reading_it(party, clock):
    party.go()
    clock.advance(hours=1)
    settle_overdue_races()
    race = Race.objects.get()
    assert race.settled_at == race.ends_at


def test_a_race_that_is_over_in_an_empty_room_lets_go_of_an_unplayed_daily(party_of, clock):
    party = party_of("Ann", "Bob", deal="daily")
    party.go()
    unplayed = party.game("Bob")
    win(party.game("Ann"))
    party.drop("Ann")
    party.drop("Bob")
    clock.advance(59)
    settle_overdue_races()
    assert seen(unplayed)["timed"] is True
    clock.advance(1)
    settle_overdue_races()
    assert seen(unplayed)["timed"] is False


def test_the_next_race_can_start_though_nobody_saw_the_last_one_finish(party, clock):
    party.go()
    clock.advance(hours=1)
    party.start()
    assert (party.view["race"], party.phase) == (2, "countdown")


def test_settling_changes_nothing_too_early_or_a_second_time(party, clock):
    def settling_changes_something():
        before = dump_tables()
        settle_race_if_over(party.room.pk)
        return dump_tables() != before

    party.go()
    assert not settling_changes_something()
    clock.advance(hours=1)
    assert settling_changes_something()
    clock.advance(1)
    assert not settling_changes_something()


def test_a_race_ended_by_a_kick_keeps_all_that_was_played_until_then(party, clock):
    party.go()
    play(party.game("Ann"), QUIT)
    party.leave("Cy")
    clock.advance(10)
    win(party.game("Cy"))
    clock.advance(10)
    party.kick("Bob")
    assert (party.phase, party.column("status")) == ("finished", {"Ann": "quit", "Cy": "won"})


def test_a_race_ended_by_an_arrival_keeps_all_that_was_played_until_then(party_of, clock):
    party = party_of("Ann", deal="daily")
    win(start_daily(party.player("Bob"), "cruncher-easy", None).pk)
    party.go()
    party.join("Ann", watch=True)
    clock.advance(10)
    play_well(party.game("Ann"), 3)
    party.join("Bob")
    assert (party.phase, party.row("Ann")["seq"]) == ("finished", 3)
