"""What a page that does not follow a room is told of its races."""

import pytest

from tests.support.playing import win


@pytest.fixture
def ask(party, visit):
    return lambda name, code=None: visit(party, name, f"/r/{code or party.room.code}/racing")


def test_a_race_is_on_until_its_time_is_up_though_nobody_settles_it(party, ask, clock):
    assert ask("Bob").json() == {"racing": False}
    party.go()
    assert ask("Bob").json() == {"racing": True}
    clock.advance(hours=1)
    assert ask("Bob").json() == {"racing": False}


def test_someone_who_has_left_is_answered_as_if_there_were_no_room(party, ask):
    party.go()
    party.leave("Bob")
    assert ask("Bob").status_code == ask("Bob", "BCDFGH").status_code == 204


@pytest.mark.parametrize("page", ["/play/bunny-1", "/practice/bunny-1"])
def test_a_game_asks_only_if_a_rooms_code_led_to_it(party, visit, page):
    code = party.room.code
    assert f"/r/{code}/racing" in visit(party, "Bob", f"{page}?room={code}").text
    for query in ("", "?room=a/b"):
        assert "/racing" not in visit(party, "Bob", page + query).text


def test_the_review_of_a_game_that_was_not_raced_asks_the_room_that_led_to_it(party, visit):
    code, review = party.room.code, f"/g/{win(party.daily('Bob'))['id']}/review"
    page = visit(party, "Bob", f"{review}?room={code}").text
    assert f"/r/{code}/racing" in page
    assert "Go to the room" in page
    assert f'?room={code}">Play again' in page
    assert "/racing" not in visit(party, "Bob", review).text
