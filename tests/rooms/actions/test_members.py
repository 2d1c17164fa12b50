from datetime import timedelta

import pytest
from django.utils import timezone

from core.refusals import Refusal
from rooms.actions.members import hand_over_as_owner
from rooms.actions.presence import renew_lease
from rooms.actions.seats import join_room
from rooms.models import Lease
from tests.support.playing import QUIT, ROLL, play, seen, win
from tests.support.refusals import dump_tables, refused


def test_the_host_need_not_race(party_of):
    party = party_of("Ann", "Bob", watch=True)
    party.go()
    win(party.game("Bob"))
    assert (party.phase, party.column("place")) == ("finished", {"Bob": 1})


def test_the_countdown_lasts_three_seconds(party, clock):
    party.start()
    assert party.view["starts_at"] == (timezone.now().timestamp() + 3) * 1000
    clock.advance(2.99)
    assert party.phase == "countdown"
    with refused("race.not_started"):
        play(party.game("Ann"), ROLL)
    clock.advance(0.01)
    assert party.phase == "racing"
    assert play(party.game("Ann"), ROLL)["elapsed_ms"] == 0


def test_the_next_race_has_a_new_number_new_games_and_the_mode_now_chosen(party):
    party.go()
    old = win(party.game("Ann"))
    party.end()
    party.choose(mode="bunny-2")
    assert party.row("Ann")["of"] == 13

    party.start()
    assert (party.view["race"], party.phase) == (2, "countdown")
    assert {(row["seq"], row["of"], row["place"]) for row in party.view["rows"]} == {(0, 8, None)}
    assert seen(party.game("Ann"))["mode"] == "bunny-2"
    assert seen(old["id"]) == old


def test_ending_when_no_race_runs_changes_nothing(party):
    before = dump_tables()
    party.end()
    assert dump_tables() == before


def test_a_host_who_reloads_keeps_the_role(party, clock):
    party.drop("Ann")
    clock.advance(59)
    with refused("room.not_host"):
        party.start(by="Bob")
    party.join("Ann")
    clock.advance(600)
    assert (party.view["host"], party.view["stand_in"]) == (party.ids["Ann"], None)


def test_after_a_minute_the_longest_standing_member_online_runs_the_races(party, clock):
    party.join("Dee")
    party.drop("Ann")
    party.drop("Bob")
    clock.advance(60)
    assert (party.view["host"], party.view["stand_in"]) == (party.ids["Ann"], party.ids["Cy"])
    with refused("room.not_host"):
        party.start(by="Dee")
    with refused("room.not_host"):
        party.kick("Dee", by="Cy")

    party.choose(mode="bunny-1", by="Cy")
    party.go(by="Cy")
    party.end(by="Cy")
    assert (party.phase, party.column("of")) == ("finished", {"Cy": 4, "Dee": 4})


def test_a_stand_in_steps_down_when_the_host_is_back(party, clock):
    party.drop("Ann")
    clock.advance(60)
    party.go(by="Bob")
    party.join("Ann")
    with refused("room.not_host"):
        party.end(by="Bob")
    party.end(by="Ann")
    assert party.phase == "finished"


def test_nobody_counts_as_away_until_the_server_has_been_up_for_a_minute(party, clock):
    party.drop("Ann")
    clock.advance(600)
    Lease.objects.update(started_at=timezone.now() - timedelta(seconds=59))
    assert party.view["stand_in"] is None
    clock.advance(1)
    assert party.view["stand_in"] == party.ids["Bob"]


def test_the_members_of_a_process_that_died_go_offline(party):
    Lease.objects.update(expires_at=timezone.now())
    renew_lease("anotherlease")
    assert party.column("online") == {"Ann": False, "Bob": False, "Cy": False}


def test_a_host_who_leaves_hands_the_role_on_for_good(party):
    party.drop("Bob")
    party.leave("Ann")
    party.join("Ann")
    assert party.view["host"] == party.ids["Cy"]
    with refused("room.not_host"):
        party.start(by="Ann")


def test_the_first_to_enter_an_abandoned_room_is_its_host(party_of):
    party = party_of("Ann")
    party.leave("Ann")
    party.join("Bob")
    assert party.view["host"] == party.ids["Bob"]


@pytest.mark.parametrize("watch", [True, False])
def test_a_kicked_player_loses_their_row_and_cannot_come_back(party, watch):
    party.go()
    party.kick("Bob")
    assert list(party.column("game")) == ["Ann", "Cy"]
    with refused("room.removed"):
        party.join("Bob", watch=watch)
    with refused("room.not_joined"):
        party.leave("Bob")


def test_kicking_the_last_racer_still_playing_finishes_the_race(party):
    party.go()
    win(party.game("Ann"))
    play(party.game("Cy"), QUIT)
    party.kick("Bob")
    assert (party.phase, party.column("place")) == ("finished", {"Ann": 1, "Cy": 2})


def test_the_big_screen_cannot_be_made_the_host(party):
    screen = party.player("Projector")
    join_room(screen, party.room.code, as_screen=True)
    with pytest.raises(Refusal, match=r"room\.screen"):
        party.do(hand_over_as_owner, screen)
