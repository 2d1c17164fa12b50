"""The Content-Security-Policy, with the socket's address added to the one in the settings."""

from contextlib import suppress
from urllib.parse import urlsplit

from csp.constants import SELF
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class ContentPolicyMiddleware(CSPMiddleware):
    """Before version 16, Safari does not count a page's own socket as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            parts.update = {"connect-src": [SELF, *_socket_origins(request)]} | (parts.update or {})
        return parts


def _socket_origins(request: HttpRequest) -> list[str]:
    """A proxy may have changed the Host, or hidden that the visit is secure."""
    hosts = {urlsplit(settings.PUBLIC_URL).netloc} if settings.PUBLIC_URL else set()
    with suppress(DisallowedHost):
        hosts.add(request.get_host())
    # A policy has no way to write an IPv6 address.
    named = sorted(host for host in hosts if not host.startswith("["))
    return [f"{scheme}://{host}" for host in named for scheme in ("ws", "wss")]
