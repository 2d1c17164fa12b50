"""Rows for the account pages."""

from playwright.sync_api import expect

from accounts.credentials.reset_links import reset_path
from games.models import Game
from tests.browser.driver import PASSWORD
from tests.browser.second_taps import props
from tests.browser.second_taps.table import is_told, row

PAGE = "accounts/page.html"
NEW_PASSWORD = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")


def fill(person, path, **fields):
    person.goto(path)
    for name, value in fields.items():
        person.page.locator(f"[name={name}]").fill(value)
    return person


def at_login(visit, path="/account/login"):
    account, person = (
        visit.call(props.account_with_password),
        visit.arrive(visit.call(props.winner)),
    )
    return account, fill(person, path, username=account.username, password=PASSWORD)


def at_the_question(visit):
    account, person = at_login(visit)
    person.press("Log in")
    person.sees("Was this you?")
    person.page.wait_for_load_state()
    return account, person


@row("account/signup", form=PAGE)
def sign_up(visit):
    guest = visit.call(props.winner)
    person = fill(visit.arrive(guest), "/account/signup", username="twice", password=PASSWORD)
    yield person, "Sign up"
    is_told(person, "You have an account!")
    assert person.id == guest.pk


@row("account/login", form=PAGE)
def log_in(visit):
    account, person = at_login(visit)
    yield person, "Log in"
    person.sees("Was this you?")
    assert person.id == account.pk


@row("admin/login/", form=PAGE)
def log_in_to_the_admin(visit):
    account, person = at_login(visit, "/admin/login/")
    yield person, "Log in"
    person.sees("Was this you?")
    assert person.id == account.pk


@row("account/merge", form=PAGE)
def bring_it_along(visit):
    account, person = at_the_question(visit)
    yield person, "Yes, bring it along"
    is_told(person, "is now in your account")
    assert visit.call(props.count, Game, {"player": account, "status": "won"}) == 1


@row("account/merge", form=PAGE)
def leave_it_behind(visit):
    account, person = at_the_question(visit)
    yield person, "No, keep us apart"
    is_told(person, "stays on this device")
    assert visit.call(props.count, Game, {"player": account}) == 0


@row("account/logout", form=PAGE)
def log_out_with_the_question_unanswered(visit):
    _account, person = at_the_question(visit)
    yield person.goto("/account/logout"), "Log out"
    is_told(person, "is back on this device")
    person.sees("You are playing as")


@row("account/logout", form="accounts/profile.html")
def log_out(visit):
    person = visit.arrive(visit.call(props.account))
    yield person.goto("/account/"), "Log out"
    expect(person.page.get_by_role("link", name="Log in")).to_be_visible()


@row("account/", form=PAGE)
def save_the_profile(visit):
    person = fill(visit.arrive(visit.call(props.guest)), "/account/", name="Twice")
    yield person, "Save"
    is_told(person, "Saved.")
    expect(person.page.get_by_label("Your name")).to_have_value("Twice")


@row("account/delete", form=PAGE)
def delete_me(visit):
    person = visit.arrive(visit.call(props.account_with_password))
    yield fill(person, "/account/delete", password=PASSWORD), "Delete me for good"
    is_told(person, "You have been deleted")


@row("account/password", form=PAGE)
def change_the_password(visit):
    person = visit.arrive(account := visit.call(props.account_with_password))
    fill(person, "/account/password", old_password=PASSWORD, **NEW_PASSWORD)
    yield person, "Change password"
    is_told(person, "Password changed")
    assert person.id == account.pk


@row("account/reset", form=PAGE)
def ask_for_a_reset_link(visit):
    email = visit.call(props.account_with_password).email
    person = fill(visit.arrive(), "/account/reset", email=email)
    yield person, "Send the link"
    is_told(person, "a link is on its way")
    assert visit.mail.count([email]) == 1


@row("account/reset/<uidb64>/<token>", form=PAGE)
def use_a_reset_link(visit):
    link = visit.call(reset_path, visit.call(props.account))
    person = fill(visit.arrive(), link, **NEW_PASSWORD)
    yield person, "Change password"
    is_told(person, "Password changed")


@row("setup/<str:token>", form=PAGE)
def become_the_administrator(visit):
    link = visit.call(props.first_admin_path)
    person = fill(visit.arrive(), link, username="volunteer", password=PASSWORD)
    yield person, "Make me the administrator"
    expect(person.page.get_by_role("heading", name="What needs attention")).to_be_visible()
