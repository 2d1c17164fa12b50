"""Who is there, who watches, and who has played already."""

from tests.support.playing import QUIT, ROLL, play, win


def test_presence_tells_reconnecting_from_away_from_left(party, clock):
    party.go()
    party.drop("Bob")
    party.leave("Cy")
    clock.advance(59)
    assert party.column("presence") == {"Ann": "online", "Bob": "reconnecting", "Cy": "left"}
    clock.advance(1)
    assert party.row("Bob")["presence"] == "away"
    party.join("Bob")
    party.join("Cy")
    assert set(party.column("presence").values()) == {"online"}


def test_a_big_screen_is_told_from_a_person_who_watches(party):
    party.join("Dee", watch=True)
    party.join("Projector", as_screen=True)
    assert party.view["watchers"] == [party.ids["Dee"], party.ids["Projector"]]
    assert party.view["screens"] == [party.ids["Projector"]]


def test_a_watcher_who_takes_a_seat_in_mid_race_waits_for_the_next(party):
    party.join("Dee", watch=True)
    party.go()
    assert party.view["watchers"] == [party.ids["Dee"]]
    party.join("Dee", watch=False)
    party.drop("Dee")
    party.join("Dee")
    assert party.view["watchers"] == []
    assert [other["name"] for other in party.view["others"]] == ["Dee"]
    party.end()
    party.go()
    assert party.row("Dee")["status"] == "playing"


def test_a_race_does_not_wait_for_a_racer_who_turns_to_watching(party_of):
    party = party_of("Ann", "Bob")
    party.go()
    party.join("Bob", watch=True)
    play(party.game("Ann"), QUIT)
    assert party.phase == "finished"


def test_the_lobby_says_who_has_played_todays_daily_in_its_mode(party, clock):
    win(party.daily("Ann"))
    play(party.daily("Bob"), ROLL)
    party.daily("Cy")
    play(party.daily("Cy", "bunny-1"), QUIT)
    assert party.view["played"] == {party.ids["Ann"]: "won", party.ids["Bob"]: "playing"}
    party.choose(mode="bunny-1")
    assert party.view["played"] == {party.ids["Cy"]: "quit"}
    clock.advance(days=1)
    assert party.view["played"] == {}


def test_a_latecomer_with_an_earlier_result_is_marked_and_placed_while_others_race(party):
    result = win(party.daily("Dee"))
    party.choose(deal="daily")
    party.go()
    party.join("Dee")
    row = party.row("Dee")
    assert (row["earlier"], row["count"], row["place"]) == (True, result["count"], 1)
    assert party.phase == "racing"
