"""A reset link that does not work says the true reason."""

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from accounts.credentials.reset_links import reset_path
from accounts.player_data.delete import delete_player

NEW_PASSWORD = dict.fromkeys(["new_password1", "new_password2"], "four calling birds")


@pytest.fixture
def link(account):
    return reset_path(account)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("use", "password has been changed"),
        ("login", "logged in to the account"),
        ("new email", "email has been changed"),
        ("deletion", "has been deleted"),
        ("three days", "more than three days old"),
    ],
)
def test_a_link_says_what_ended_it(client, account, link, clock, log_in, event, reason):
    {
        "use": lambda: Client().post(link, NEW_PASSWORD),
        "login": lambda: log_in(client=Client()),
        "new email": lambda: type(account).objects.update(email="new@example.org"),
        "deletion": lambda: delete_player(account),
        "three days": lambda: clock.advance(days=3, seconds=1),
    }[event]()

    page = client.post(link, NEW_PASSWORD).text

    assert reason in page
    assert "Get a new link" in page


def test_a_link_with_any_character_of_its_token_changed_or_cut_off_says_so(client, link):
    for at in range(link.rindex("/") + 2, len(link), 5):
        for broken in (link[:at], link[:at] + "01"[link[at] == "0"] + link[at + 1 :]):
            assert "missing or wrong" in client.post(broken, NEW_PASSWORD).text


def test_a_link_opened_in_one_browser_can_be_finished_in_another(client, link, clock):
    clock.advance(days=3, seconds=-1)
    address = Client().get(link + ".", follow=True).request["PATH_INFO"]
    assert client.post(address, NEW_PASSWORD).url == "/account/login"


def test_a_link_from_the_first_release_works_once(client, account, link):
    old = f"{link.rpartition('/')[0]}/{default_token_generator.make_token(account)}"
    assert client.post(old, NEW_PASSWORD).url == "/account/login"
    assert "no longer works" in client.get(old).text
