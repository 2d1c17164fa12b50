"""Guests, and the cookies that name them."""

from django.conf import settings
from django.test import Client

from accounts.models import Player


def new_player(name=None, language=""):
    """Return the id of a new guest."""
    return Player.objects.create_guest(name, language=language).pk


def log_in(player_id):
    """Return the value of a new session cookie for the player."""
    browser = Client()
    browser.force_login(Player.objects.get(pk=player_id))
    return browser.cookies[settings.SESSION_COOKIE_NAME].value
