import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("public_url", "host", "sockets"),
    [
        (None, "192.168.1.20:8000", "ws://192.168.1.20:8000 wss://192.168.1.20:8000"),
        ("https://dice.test", "dice.test", "ws://dice.test wss://dice.test"),
        ("https://dice.test:8443", "[::1]:8000", "ws://dice.test:8443 wss://dice.test:8443"),
        (None, "dice.test; script-src *", ""),
    ],
)
def test_the_policy_names_the_pages_own_socket(client, settings, public_url, host, sockets):
    settings.PUBLIC_URL = public_url

    response = client.get("/play/bunny-1", headers={"Host": host})

    [connect] = [d for d in response["Content-Security-Policy"].split("; ") if "connect-src" in d]
    assert set(connect.split()) == {"connect-src", "'self'", *sockets.split()}
    assert "Content-Security-Policy-Report-Only" not in response
