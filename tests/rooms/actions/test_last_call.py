import pytest

from classes.actions.lessons import edit_class_as_teacher
from classes.models import Pupil
from rooms.actions.racing.races import extend_race_as_host
from rooms.actions.rooms import edit_room_as_host
from rooms.models import Room
from tests.support.playing import PASS, QUIT, ROLL, play, win


def racing(party, *movers):
    party.do(edit_room_as_host, last_call=True)
    party.go()
    for name in movers:
        play(party.game(name), ROLL)
    return party


def seconds_given(party):
    view = party.view
    return view["last_call_at"] and (view["ends_at"] - view["last_call_at"]) / 1000


@pytest.mark.parametrize(("raced", "given"), [(26, 30), (100, 50), (880, 20)])
def test_once_half_have_won_the_rest_get_a_while_within_the_time_limit(party, raced, given):
    racing(party, "Ann", "Bob", "Cy")
    win(party.game("Ann"))
    assert seconds_given(party) is None
    party.clock.advance(raced)
    win(party.game("Bob"))
    assert seconds_given(party) == given
    party.clock.advance(given - 1)
    assert party.phase == "racing"
    party.clock.advance(1)
    assert (party.phase, party.row("Cy")["place"]) == ("finished", 3)

    assert win(party.game("Cy"))["status"] == "won"
    assert party.row("Cy")["status"] == "playing"


def test_it_counts_only_people_who_have_moved_and_have_not_quit_or_left(party):
    for name in ("Di", "Ed"):
        party.join(name)
    party.choose(bots=[1, 2])
    racing(party, "Bob", "Di", "Ed")
    win(party.game("Ann"))
    play(party.game("Di"), QUIT)
    assert seconds_given(party) is None
    party.leave("Ed")
    assert seconds_given(party) == 30


def test_an_earlier_result_is_not_a_win_in_this_race(party_of):
    party = party_of("Ann", "Bob", deal="daily")
    win(party.daily("Ann"))
    assert seconds_given(racing(party, "Bob")) is None


def test_it_waits_for_a_lower_level_than_every_winners_until_they_finish_or_go(party_of):
    party = party_of("Ann", "Bob", "Cy", "Di", mode="cruncher-combo")
    party.set_level("Cy", "cruncher-easy")
    racing(party, "Cy", "Di")
    for name in ("Ann", "Bob"):
        win(party.game(name))
    party.drop("Cy")
    assert seconds_given(party) is None
    party.clock.advance(60)
    assert seconds_given(party) == 30


@pytest.mark.parametrize("whole_class", [False, True])
def test_it_waits_for_a_pupil_who_is_shown_no_clock(school, whole_class):
    for name in ("Ann", "Ben", "Cy"):
        school.tap(name)
    if whole_class:
        school.do(edit_class_as_teacher, clocks=False)
    else:
        Pupil.objects.filter(name="Ben").update(clocks=False)
    racing(school, "Ben")
    win(school.game("Ann"))
    assert seconds_given(school) is None
    play(school.game("Ben"), PASS, QUIT)
    assert seconds_given(school) == 30


def test_time_that_the_host_adds_is_not_taken_away_again(party):
    racing(party, "Bob")
    win(party.game("Ann"))
    assert seconds_given(party) == 30
    party.do(extend_race_as_host, 1)
    win(party.game("Bob"))
    assert seconds_given(party) == 90


@pytest.mark.parametrize(
    ("is_class", "chosen", "is_on"),
    [(False, None, True), (False, False, False), (True, None, False), (True, True, True)],
)
def test_a_friends_match_has_one_and_a_class_has_not_unless_the_room_chooses(
    party_of, is_class, chosen, is_on
):
    party = party_of("Host", "Ann", "Bob", is_class=is_class, watch=True)
    assert party.view["last_call"] is False
    party.do(edit_room_as_host, last_call=chosen)
    party.match("cruncher-easy", "bunny-1")
    win(party.game("Ann"))
    assert (party.view["last_call"], seconds_given(party)) == (is_on, 30 if is_on else None)


def test_a_friends_room_made_from_the_page_has_one(db, client):
    client.post("/rooms")
    client.post("/rooms", {"class": ""})
    assert dict(Room.objects.values_list("is_class", "last_call")) == {False: True, True: None}
