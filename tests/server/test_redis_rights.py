"""A Redis that answers, but will not carry events, is not called healthy."""

import pytest

from server.health import redis_health
from server.serve.banner import banner


@pytest.mark.parametrize(
    ("rights", "health", "told"),
    [
        (">secret &dicehop* +@pubsub +@connection", "ok", "in use"),
        (">secret resetchannels +@all", "down", "may not publish and subscribe"),
        (">secret allchannels +@all -subscribe", "down", "may not publish and subscribe"),
        (">secret allchannels +@all -publish", "down", "may not publish and subscribe"),
        (">another allchannels +@all", "down", "refuses the user or password"),
    ],
)
def test_the_users_rights_decide(db, settings, redis_server, rights, health, told):
    with redis_server.client() as owner:
        owner.execute_command("ACL", "SETUSER", "dice", "on", *rights.split())
    settings.REDIS_URL = redis_server.url.replace("//", "//dice:secret@")

    assert redis_health() == health
    assert told in banner(None, [], "ascii").partition("Redis:")[2]
