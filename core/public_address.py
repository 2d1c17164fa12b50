"""The server's public address, for links that are handed to other people."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOOPBACK_NAMES = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}  # noqa: S104 - only compared


def public_origin(scheme: str, host: str) -> str:
    """Return where a friend finds the server that this visitor reached at `host`.

    A link to localhost is no use on a friend's phone, so the network address stands in.
    """
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if settings.NETWORK_URL and split_domain_port(host)[0] in LOOPBACK_NAMES:
        return str(settings.NETWORK_URL)
    return f"{scheme}://{host}"


def origin_of(request: HttpRequest) -> str:
    return public_origin(request.scheme or "http", request.get_host())
