"""Guests who are already logged in. Run it in the server's own `shell`."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import get_random_string

from accounts.models import Player


def print_new_guests(count: int) -> None:
    """Print each one's id and cookie on a line."""
    players = [Player(name=f"Guest {number}") for number in range(count)]
    sessions = []
    for player in players:
        player.set_unusable_password()
        login = {
            auth.SESSION_KEY: player.pk,
            auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
            auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
        }
        key, expiry = get_random_string(32), timezone.now() + timedelta(days=1)
        sessions.append(Session(key, SessionStore().encode(login), expiry))
        print(f"{player.pk} {settings.SESSION_COOKIE_NAME}={key}")
    Player.objects.bulk_create(players)
    Session.objects.bulk_create(sessions)
