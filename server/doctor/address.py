"""Opening a page and a socket through DICEHOP_URL, as a visitor would. It makes no player."""

import socket
import ssl
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

import truststore
from django.conf import settings
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from realtime.protocol import Close
from server.doctor.findings import Finding, Topic, Verdict
from server.middleware import SOCKET_PATH

ADDRESS, PAGE, SOCKET = Topic("Address"), Topic("Page"), Topic("Socket")

WAIT_SECONDS = 8
MOST_PAGE_BYTES = 1024 * 1024
_RUNNING = "Check that Dicehop is running, and that the tunnel or proxy leads to its port."


def check_address() -> list[Finding]:
    url = settings.PUBLIC_URL
    if not url:
        return [ADDRESS.ok("DICEHOP_URL is not set, so this is for players on the same network.")]
    page = _check_page(url)
    findings = [page] if page.verdict is Verdict.FAIL else [page, _check_socket(url)]
    if url.startswith("https://") and not settings.TRUSTED_PROXIES:
        text = (
            "No proxy is trusted, so all visitors share the limits of one. Set "
            "DICEHOP_TRUSTED_PROXIES to its address: 127.0.0.1 if it runs on this computer."
        )
        findings.append(ADDRESS.note(text))
    return findings


def _check_page(url: str) -> Finding:
    place, tls = urlsplit(url).netloc, _tls_for(url)
    client = (
        HTTPSConnection(place, timeout=WAIT_SECONDS, context=tls)
        if tls
        else HTTPConnection(place, timeout=WAIT_SECONDS)
    )
    try:
        with closing(client):
            client.request("GET", "/", headers={"User-Agent": "Dicehop doctor"})
            answer = client.getresponse()
            page = answer.read(MOST_PAGE_BYTES)
    except (OSError, HTTPException) as error:
        return PAGE.fail(f"{url} {_why_unreachable(error)}")
    if elsewhere := answer.getheader("Location"):
        return PAGE.fail(
            f"{url} sends visitors on to {elsewhere[:100]!r}. If you have changed DICEHOP_URL, "
            "stop and start Dicehop. If not, check that the proxy sends Host and X-Forwarded-Proto."
        )
    if answer.status == HTTPStatus.BAD_REQUEST:
        return PAGE.fail(
            f"{url} is refused as an unknown address. If you have changed DICEHOP_URL, stop and "
            "start Dicehop. If not, check that the proxy passes the Host header on."
        )
    if answer.status != HTTPStatus.OK:
        return PAGE.fail(f"{url} answers with the error {answer.status}. {_RUNNING}")
    if settings.STATIC_URL.encode() in page:
        return PAGE.ok(f"{url} shows Dicehop.")
    if b"Dicehop" in page:
        return PAGE.note(f"{url} shows another version of Dicehop. Stop and start the server.")
    return PAGE.fail(f"{url} shows another site. Check DICEHOP_URL. {_RUNNING}")


def _why_unreachable(error: Exception) -> str:
    match error:
        case socket.gaierror():
            return (
                "is not a known name. Check DICEHOP_URL and the internet connection. "
                "A new name can take ten minutes, and a quick tunnel's ends with it."
            )
        case ssl.SSLCertVerificationError():
            return (
                f"has a certificate that is not trusted ({error.verify_message}). "
                "Renew it, or get one for this name."
            )
        case ssl.SSLError():
            return "does not speak https. Put a tunnel or proxy in front, or write http:// there."
        case TimeoutError():
            return (
                f"gave no answer in {WAIT_SECONDS} seconds. Check DICEHOP_URL and the firewall, "
                "and try it on a phone: some routers only let it be reached from outside."
            )
    return f"can't be reached. Is DICEHOP_URL right? {_RUNNING}"


def _check_socket(url: str) -> Finding:
    """With no cookie, Dicehop accepts and then closes with a code of its own."""
    address = url.replace("http", "ws", 1) + SOCKET_PATH
    try:
        with connect(
            address, origin=Origin(url), ssl=_tls_for(url), proxy=None, open_timeout=WAIT_SECONDS
        ) as line:
            line.recv(WAIT_SECONDS)
    except ConnectionClosed as closed:
        if closed.rcvd and closed.rcvd.code == Close.NO_PLAYER:
            return SOCKET.ok(f"{address} reaches Dicehop, so games can be played.")
        if closed.rcvd and closed.rcvd.code == Close.UNAVAILABLE:
            return SOCKET.fail("It opens, but the server can't use its database. See its log.")
    except (OSError, WebSocketException):
        pass
    return SOCKET.fail(
        f"{address} does not reach Dicehop, so pages open but no game can be played. Turn on "
        "WebSockets in the proxy: it must pass the Upgrade and Connection headers on."
    )


def _tls_for(url: str) -> ssl.SSLContext | None:
    """Trust what a browser here would. On a Mac, Python has no certificates of its own."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if url.startswith("https://") else None
