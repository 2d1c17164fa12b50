"""Fixtures for the tests of any app that needs a guest or an account behind Django's client."""

import random

import pytest

from accounts.actions import sign_up
from accounts.models import Player
from games.actions.starts import start_daily
from tests.support.histories import play_on

PASSWORD = "three blind mice"


@pytest.fixture
def play(db, clock):
    def play(player, mode="cruncher-combo", timed=None, **how):
        game = start_daily(player.pk, mode, None, timed)
        return play_on(game, random.Random(0), clock, **{"blunders": 0} | how)

    return play


@pytest.fixture
def guest(db, client, clock):
    """The guest whose cookie `client` holds."""
    client.get("/")
    reply = client.post("/api/session", {"name": "Guest"}, content_type="application/json")
    return Player.objects.get(pk=reply.json()["player"]["id"])


@pytest.fixture
def account(db, clock):
    player = Player.objects.create_guest("Zoë")
    sign_up(player, "Zoë", PASSWORD, "zoe@example.org")
    return player


@pytest.fixture
def log_in(client):
    def log_in(username="zoë", password=PASSWORD, at="/account/login", client=client):
        return client.post(at, {"username": username, "password": password})

    return log_in


def whoami(client):
    return (client.get("/api/player").json()["player"] or {}).get("id")
