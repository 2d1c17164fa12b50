"""Rows for a shared device's players, and for cards."""

from playwright.sync_api import expect

from accounts.models import KeptPlayer, Player
from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row

PAGE = "accounts/page.html"


def shared(visit):
    first = visit.call(props.guest)
    person = visit.arrive(first).goto("/players/add").submit("Start playing", Name="Kit")
    person.sees("You are playing as Kit")
    return first, person


@row("players/add", form=PAGE)
def add_someone(visit):
    person = visit.arrive().goto("/players/add")
    person.page.get_by_label("Name").fill("Only once")
    yield person, "Start playing"
    person.sees("You are playing as Only once")
    assert visit.call(props.count, Player, {"name": "Only once"}) == 1


@row("players", form="accounts/parts/faces.html")
def tap_a_face(visit):
    first, person = shared(visit)
    yield person.goto("/players"), first.name
    person.sees(f"You are playing as {first.name}")


@row("players", form="accounts/players.html")
def keep_an_account(visit):
    person = visit.arrive(account := visit.call(props.account))
    yield person.goto("/players"), "Keep me in the list"
    expect(person.page.locator(".faces li")).to_have_count(1)
    assert visit.call(props.count, KeptPlayer, {"player": account}) == 1


@row("players/<str:player_id>/remove", form=PAGE)
def remove_someone(visit):
    _first, person = shared(visit)
    yield person.goto(f"/players/{person.id}/remove"), "Remove from this device"
    is_told(person, "Kit is off this device")


@row("account/card", form="accounts/own_card.html")
def renew_a_card(visit):
    old = visit.call(props.card_code, guest := visit.call(props.guest))
    person = visit.arrive(guest).goto("/account/card")
    person.press(person.page.get_by_text("Is it lost?"))
    yield person, "Make a new card"
    is_told(person, "This is your new card")
    assert person.page.locator(".digits").inner_text().replace(" ", "") != old


@row("card", form="pages/type_card.html")
def type_a_card(visit):
    code = visit.call(props.card_code, guest := visit.call(props.guest))
    person = visit.arrive().goto("/card")
    person.page.get_by_role("textbox").fill(code)
    yield person, "Next"
    person.sees(f"Are you {guest.name}?")


@row("c/<str:code>", form=PAGE)
def use_a_card_that_works_once(visit):
    code = visit.call(props.card_code, account := visit.call(props.account))
    person = visit.arrive().goto(f"/c/{code}")
    yield person, "Yes, that's me"
    person.sees("You are playing as Ada")
    assert person.id == account.pk


@row("language", form=PAGE)
def pick_a_language(visit):
    person = visit.arrive().goto("/language?next=/archive")
    yield person, "Deutsch"
    expect(person.page.locator("html")).to_have_attribute("lang", "de")
    expect(person.page).to_have_url(f"{person.url}/archive")
