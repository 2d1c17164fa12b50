import pytest

from rooms.actions.rooms import create_room
from rooms.codes import new_code, parse_code
from rooms.models import Room
from tests.support.players import new_player


def test_codes_are_six_random_letters_without_vowels_or_look_alikes():
    codes = [new_code() for _ in range(500)]
    assert len(set(codes)) > 490
    assert {len(code) for code in codes} == {6}
    assert set("".join(codes)) <= set("BCDFGHJKMNPQRSTVWXZ")
    assert [parse_code(code) for code in codes] == codes


@pytest.mark.parametrize(
    "typed",
    [
        "bcdfgh",
        " BCD FGH\n",
        "b c d f g h",
        "BCD-FGH",
        "BCD–FGH",
        "ＢＣＤｆｇｈ",
        "BCD\u3000FGH",
        "\u200bBCDFGH\u200e",
        "8CDF6H",
        "http://192.168.1.20:8000/r/BCDFGH",
        "https://dice.example/r/bcdfgh/?from=chat#top",
        "dice.example/r/BCD-FGH",
        "Race me at https://dice.example/r/BCDFGH.",
        "The code is BCDFGH!",
    ],
)
def test_a_code_is_found_however_it_was_typed_or_pasted(typed):
    assert parse_code(typed) == "BCDFGH"


@pytest.mark.parametrize("typed", ["", "BCDFG", "BCDFGHJ", "BANANA", "\0", "http://x/r/BCDFGHJ"])
def test_text_without_a_code_gives_none(typed):
    assert parse_code(typed) is None


@pytest.mark.parametrize(
    "run", ["FCK", "KKK", "WTF", "XXX", "NGR", "CNT", "SHT", "DCK", "WNK", "FGT", "TWT", "WTTF"]
)
def test_a_code_with_a_rude_run_anywhere_in_it_is_drawn_again(run, monkeypatch):
    rude = run.ljust(6, "B"), run.center(6, "B"), run.rjust(6, "B")
    letters = iter("".join(rude) + "BCDGHJ")
    monkeypatch.setattr("rooms.codes.secrets.choice", lambda alphabet: next(letters))
    assert new_code() == "BCDGHJ"


def test_a_stored_code_with_a_rude_run_still_opens_its_room(party, client):
    Room.objects.update(code="BWTFBB")
    assert client.get("/join", {"code": "bwt fbb"}, follow=True).status_code == 200
    assert client.get("/r/BWTFBB").status_code == 200


def test_a_code_that_is_in_use_is_drawn_again(db, monkeypatch):
    draws = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr("rooms.actions.saving.new_code", lambda: next(draws))
    assert [create_room(new_player(), "bunny-1").code for _ in range(2)] == ["BBBBBB", "CCCCCC"]


def test_the_form_and_the_link_both_forgive_how_a_code_is_typed(party, client):
    code = party.room.code
    assert client.get("/join", {"code": f"{code[:3]} {code[3:].lower()}"}).url == f"/r/{code}"
    assert client.get(f"/r/{code.lower()}").url == f"/r/{code}"
    assert client.get(f"/r/{code}").status_code == 200
    assert client.get("/r/BANANA").status_code == 404
