"""A reset link, sent as EMAIL_URL says to a real mail server that wants TLS and a login."""

import smtplib
import ssl
from contextlib import ExitStack
from email import message_from_bytes, policy

import psutil
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from accounts.credentials.reset_links import reset_path
from accounts.models import Player
from config.environment import read_environment
from tests.support.processes.servers import free_port, wait_for

pytestmark = [
    pytest.mark.usefixtures("clock"),
    # aiosmtpd knows only of the TLS that STARTTLS begins, and uses a name that it has deprecated.
    pytest.mark.filterwarnings("ignore:Requiring AUTH while not", "ignore:Session.login_data"),
]
SCHEMES = ["smtp+tls", "smtp+ssl", "smtps"]


class Mailbox:
    def __init__(self):
        self.logins, self.letters = [], []

    def authenticate(self, server, session, envelope, mechanism, login):
        self.logins.append(login)
        return AuthResult(success=login == (b"dice@mail.test", b"p/w#1"), handled=False)

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def has_clients(port):
    own = [each for each in psutil.Process().net_connections() if each.laddr.port == port]
    return any(each.status != psutil.CONN_LISTEN for each in own)


@pytest.fixture
def zoe(db):
    return Player.objects.create_superuser("zoë", "three blind mice", email="zoe@dice.test")


@pytest.fixture
def ask_for_link(zoe, client, settings, monkeypatch, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))

    def ask_for_link(scheme, password="p%2Fw%231", certified="127.0.0.1"):
        mailbox, port = Mailbox(), free_port()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(certified).configure_cert(tls)
        if scheme in ("smtp", "smtp+tls"):
            security = {"tls_context": tls, "require_starttls": True}
        else:
            security = {"ssl_context": tls, "auth_require_tls": False}
        login = {"authenticator": mailbox.authenticate, "auth_required": True}
        server = Controller(mailbox, "127.0.0.1", port, **security, **login)
        server.start()
        opened.callback(server.stop)
        opened.callback(wait_for, lambda: not has_clients(port), what="the client to leave")

        url = f"{scheme}://dice%40mail.test:{password}@127.0.0.1:{port}"
        for name, value in read_environment({"EMAIL_URL": url}).email.items():
            setattr(settings, name, value)
        settings.SENDS_EMAIL = True
        assert client.post("/account/reset", {"email": zoe.email}).status_code == 302
        return mailbox

    def connect_until_the_end(smtp, *address, connect=smtplib.SMTP.connect):
        opened.callback(smtp.close)  # After a failure, Django leaves it to the garbage collector.
        return connect(smtp, *address)

    with ExitStack() as opened:
        monkeypatch.setattr(smtplib.SMTP, "connect", connect_until_the_end)
        yield ask_for_link


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_link_arrives(ask_for_link, zoe, scheme):
    [letter] = ask_for_link(scheme).letters

    assert letter["To"] == zoe.email
    assert '"zoë"' in letter.get_content()
    assert f"http://testserver{reset_path(zoe)}" in letter.get_content()


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_server_with_another_names_certificate_is_not_given_the_password(ask_for_link, scheme):
    assert ask_for_link(scheme, certified="other.test").logins == []


def test_a_wrong_password_is_in_the_log_by_its_cause(ask_for_link, caplog):
    assert ask_for_link("smtp+tls", password="hunter2").letters == []
    assert "Authentication credentials invalid" in caplog.text
    assert "Check the user and the password in EMAIL_URL" in caplog.text
    assert "hunter2" not in caplog.text
    assert "Traceback" not in caplog.text


def test_a_server_that_needs_tls_is_in_the_log_with_the_scheme_to_use(ask_for_link, caplog):
    assert ask_for_link("smtp").letters == []
    assert "need smtp+tls://" in caplog.text
