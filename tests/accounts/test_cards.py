import logging
from urllib.parse import urlsplit

import pytest

from accounts.credentials.cards import parse_card
from accounts.devices.sessions import identify
from accounts.models import CARD_DIGITS, Player
from moderation.staff import set_moderator
from rooms.actions.cleanup import clean_up
from server.log import DiscreetFormatter
from tests.support.devices import Tablet
from tests.support.player_fixtures import PASSWORD
from tests.support.refusals import dump_tables, refused

CODE = "0123456789012345"


@pytest.fixture
def phone(db, clock):
    phone = Tablet()
    phone.become(name="Gran")
    return phone


def test_a_code_has_over_fifty_bits():
    assert 10**CARD_DIGITS > 2**50


@pytest.mark.parametrize(
    "typed",
    [
        " 0123 4567 8901 2345\n",
        "0123-4567-8901-2345.",
        "O123 4567 89ol 2345",
        "０１２３ ４５６７ ８９０１ ２３４５",
        "٠١٢٣ ٤٥٦٧ ٨٩٠١ ٢٣٤٥",
        f"Me: http://192.168.1.20:8000/c/{CODE}?utm=1 love, Gran",
        f"DICE.EXAMPLE/C/{CODE}/",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert parse_card(typed) == CODE


@pytest.mark.parametrize("typed", ["", CODE[1:], CODE + "1", "BCDFGH", "\0" * 16, "9" * 5000])
def test_anything_else_is_an_invalid_card_and_makes_no_guest(db, typed):
    assert Tablet().become(card=typed) == "card.invalid"
    assert not Player.objects.exists()


def test_a_guests_card_lasts_and_works_by_its_code_or_its_link(phone, clock):
    card = phone.send("/api/card").json()
    clock.advance(days=300)
    assert phone.card() == card["code"]
    assert [Tablet().become(card=card[way]) for way in ("code", "url")] == [phone.id] * 2


def test_fetching_the_link_names_the_player_and_only_its_button_signs_in(phone):
    path, new = urlsplit(phone.send("/api/card").json()["url"]).path, Tablet()
    earlier, before = new.become(), dump_tables()
    assert "Gran" in new.get(path).text
    assert (dump_tables(), new.id) == (before, earlier)
    new.post(path)
    assert (new.id, new.others) == (phone.id, [earlier])


def test_a_code_typed_on_the_cards_page_or_as_a_rooms_leads_to_the_link(phone):
    card = phone.send("/api/card").json()
    path = urlsplit(card["url"]).path
    assert Tablet().post("/card", {"code": card["code"]}).url == path
    assert Tablet().get("/join", {"code": card["code"]}).url == path


def test_renewing_stops_the_old_card_and_signs_out_the_devices_that_used_it(phone):
    gran, old, playing, shared = phone.id, phone.card(), Tablet(), Tablet()
    playing.become(card=old)
    shared.become(card=old)
    child = shared.become(new=True)

    new = phone.card(renew=True)

    with refused("player.unknown"):
        identify(playing.cookie)
    assert (phone.id, playing.id, shared.id, shared.others) == (gran, None, child, [])
    assert [Tablet().become(card=card) for card in (old, new)] == ["card.invalid", gran]


def test_an_accounts_card_works_once_for_ten_minutes_and_does_not_keep_it(account, clock):
    own, new = Tablet(account.pk), Tablet()
    card = own.card()
    assert [new.become(card=card), Tablet().become(card=card)] == [account.pk, "card.invalid"]
    new.become(new=True)
    assert new.others == []

    card = own.card()
    clock.advance(minutes=10)
    assert Tablet().become(card=card) == "card.invalid"


def test_a_guests_card_does_not_open_the_account_that_they_become(phone):
    card, other = phone.card(), Tablet()
    other.become(card=card)
    phone.post("/account/signup", {"username": "gran", "password": PASSWORD})
    assert (other.id, Tablet().become(card=card)) == (None, "card.invalid")
    assert "Log in here" in other.get("/").text


def test_staff_have_no_card_even_one_from_before_they_were_staff(account):
    own = Tablet(account.pk)
    card = own.card()
    set_moderator(account, appointed=True)
    assert (own.card(), Tablet().become(card=card)) == ("player.staff", "card.invalid")


def test_a_full_device_does_not_use_up_a_card(account):
    card, full = Tablet(account.pk).card(), Tablet()
    for _ in range(8):
        full.become(new=True)
    assert full.post(f"/c/{card.replace(' ', '')}", {"keep": "on"}).status_code == 403
    assert full.become(card=card) == account.pk


def test_a_guest_with_a_card_is_not_cleared_away(phone, clock):
    card, _idle = phone.card(), Tablet().become()
    clock.advance(days=31)
    clean_up()
    assert [Tablet().become(card=card)] == [player.pk for player in Player.objects.all()]


def test_the_card_is_offered_once_there_is_something_to_lose_and_until_it_is_made(phone, play):
    def is_offered():
        return "Get my card" in phone.get("/").text

    assert not is_offered()
    play(Player.objects.get())
    assert is_offered()
    phone.post("/account/card")
    assert not is_offered()


def test_a_card_is_in_no_log_and_no_download(phone):
    digits = phone.card().replace(" ", "")
    record = logging.makeLogRecord({"msg": f"Internal Server Error: /c/{digits}"})
    assert digits not in DiscreetFormatter().format(record)
    assert digits.encode() not in b"".join(phone.get("/account/data"))
