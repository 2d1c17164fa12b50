"""What each environment variable means. tests/processes shows that start-up acts on it."""

import string
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import quote

import platformdirs
import pytest
from redis.connection import parse_url

from config.environment import read_environment
from core.setup_error import SetupError

VARIABLES = [
    "DICEHOP_DATA_DIR",
    "DATABASE_URL",
    "REDIS_URL",
    "DICEHOP_URL",
    "DICEHOP_TRUSTED_PROXIES",
    "DICEHOP_SECRET_KEY",
    "DICEHOP_TIME_ZONE",
    "DICEHOP_RATE_LIMITS",
    "DICEHOP_SIGNUP",
    "EMAIL_URL",
    "DICEHOP_EMAIL_FROM",
]
BAD_VALUES = {
    "DICEHOP_DATA_DIR": ["~no-such-user/data"],
    "DATABASE_URL": [
        "mysql://127.0.0.1/dicehop",
        "sqlite:///dicehop.db",
        "dicehop",
        "postgres://127.0.0.1",
        "postgres://127.0.0.1:port/dicehop",
        "postgres://[::1/dicehop",
        "postgres://127.0.0.1/" + "x" * 64,
    ],
    "REDIS_URL": [
        "127.0.0.1:6379",
        "http://127.0.0.1",
        "redis://",
        "redis://127.0.0.1:port",
        "redis://127.0.0.1?socket_timeout=soon",
    ],
    "DICEHOP_URL": [
        "dice.test",
        "ftp://dice.test",
        "https://",
        "https://dice.test/games",
        "https://dice.test?x=1",
        "https://sam@dice.test",
        "https://dice.test:99999",
        "https://dice test",
        "https://*.test",
    ],
    "DICEHOP_TRUSTED_PROXIES": ["proxy.test", "*", "10.0.0.0/33", "127.0.0.1,nonsense"],
    "DICEHOP_TIME_ZONE": ["Mars/Olympus", "Europe", "+01:00", "../UTC", "zone.tab"],
    "DICEHOP_RATE_LIMITS": ["maybe", "10"],
    "DICEHOP_SIGNUP": ["closed"],
    "EMAIL_URL": ["127.0.0.1", "smtp://", "http://127.0.0.1", "smtp://127.0.0.1:port"],
    "DICEHOP_EMAIL_FROM": ["dice", "dice@dice.test\nBcc: sam@dice.test"],
}


def read(**variables):
    return read_environment(variables)


def test_with_nothing_set_it_runs_alone_with_limits_on_and_debug_off():
    defaults = read()

    assert defaults.data_dir == platformdirs.user_data_path("dicehop", appauthor=False)
    assert defaults.database is defaults.redis_url is defaults.public_url is None
    assert defaults.secret_key is None
    assert defaults.trusted_proxies == []
    assert defaults.rate_limits is True
    assert defaults.signup is True
    assert defaults.email is defaults.email_from is None
    assert defaults.debug is False


@pytest.mark.parametrize("name", VARIABLES)
@pytest.mark.parametrize("empty", ["", "  "])
def test_an_empty_variable_is_unset(name, empty):
    assert read(**{name: empty}) == read()


@pytest.mark.parametrize(
    ("name", "value"), [(name, value) for name, values in BAD_VALUES.items() for value in values]
)
def test_a_bad_value_gets_one_line_that_names_the_variable_and_what_it_accepts(name, value):
    with pytest.raises(SetupError, match=rf"\A{name} must be [^\n]+\.\Z"):
        read(**{name: value})


@pytest.mark.parametrize("name", ["DATABASE_URL", "REDIS_URL", "DICEHOP_URL", "EMAIL_URL"])
def test_a_password_in_a_bad_value_is_not_repeated(name):
    with pytest.raises(SetupError) as refusal:
        read(**{name: "wrong://sam:hunter2@127.0.0.1/x"})

    assert "hunter2" not in str(refusal.value)


def test_an_unknown_redis_option_is_not_blamed_on_the_password():
    with pytest.raises(SetupError, match="REDIS_URL has an unknown option"):
        read(REDIS_URL="redis://127.0.0.1?family=0")


@pytest.mark.parametrize("mark", "'\"")
def test_quotation_marks_are_ignored_unless_they_may_be_in_use(mark):
    plain = {"DATABASE_URL": "postgres://127.0.0.1/dice", "DICEHOP_SIGNUP": "off"}

    assert read(**{name: mark + value + mark for name, value in plain.items()}) == read(**plain)
    assert read(DICEHOP_SECRET_KEY=f"{mark}key{mark}").secret_key == f"{mark}key{mark}"


def test_the_data_folder_may_be_relative_or_under_home():
    assert read(DICEHOP_DATA_DIR="data").data_dir == Path.cwd() / "data"
    assert read(DICEHOP_DATA_DIR="~/data").data_dir == Path.home() / "data"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql"])
def test_a_database_address_is_taken_apart(scheme):
    url = f"{scheme}://sam:p%40ss@127.0.0.1:5433/dice?sslmode=require"

    assert read(DATABASE_URL=url).database == {
        "ENGINE": "django.db.backends.postgresql",
        "USER": "sam",
        "PASSWORD": "p@ss",
        "HOST": "127.0.0.1",
        "PORT": 5433,
        "NAME": "dice",
        "OPTIONS": {"sslmode": "require"},
    }


@pytest.mark.parametrize(
    "url",
    [
        "redis://127.0.0.1",
        "redis://:secret@127.0.0.1:6380/2?socket_timeout=1",
        "rediss://127.0.0.1?ssl_cert_reqs=none",
        "unix:///no/such/redis.sock",
    ],
)
def test_every_usual_kind_of_redis_address_is_accepted(url):
    assert read(REDIS_URL=url).redis_url == url


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Dice.Test/", "https://dice.test"),
        ("https://dice.test:443", "https://dice.test"),
        ("https://dice.test:8443", "https://dice.test:8443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://würfel.test", "https://xn--wrfel-kva.test"),
    ],
)
def test_the_public_address_is_written_as_a_browser_writes_an_origin(typed, origin):
    assert read(DICEHOP_URL=typed).public_url == origin


def test_trusted_proxies_are_addresses_or_networks():
    assert read(DICEHOP_TRUSTED_PROXIES="127.0.0.1, 10.0.0.0/8 ::1").trusted_proxies == [
        ip_network("127.0.0.1/32"),
        ip_network("10.0.0.0/8"),
        ip_network("::1/128"),
    ]


@pytest.mark.parametrize("typed", ["America/New_York", "america/new york"])
def test_a_time_zone_is_found_however_it_is_typed(typed):
    assert read(DICEHOP_TIME_ZONE=typed).time_zone == "America/New_York"


@pytest.mark.parametrize(("typed", "limited"), [("on", True), ("off", False), ("OFF", False)])
def test_rate_limits_are_on_or_off(typed, limited):
    assert read(DICEHOP_RATE_LIMITS=typed).rate_limits is limited


def test_a_databases_name_may_hold_an_at_sign():
    assert read(DATABASE_URL="postgres://sam:pw@db.test/dice@home").database["NAME"] == "dice@home"


#: For each service, an address with a gap for the password, and how to find its host and password.
LOGINS = {
    "DATABASE_URL": (
        "postgres://sam:{}@db.test/dice",
        lambda given: (given.database["HOST"], given.database["PASSWORD"]),
    ),
    "REDIS_URL": (
        "redis://sam:{}@db.test",
        lambda given: tuple(map(parse_url(given.redis_url).get, ["host", "password"])),
    ),
    "EMAIL_URL": (
        "smtps://sam%40db.test:{}@db.test",
        lambda given: (given.email["EMAIL_HOST"], given.email["EMAIL_HOST_PASSWORD"]),
    ),
}


@pytest.mark.parametrize("name", LOGINS)
def test_a_password_is_read_whole_or_refused_with_a_word_of_percent_encoding(name):
    address, login = LOGINS[name]
    for password in (f"{start}{sign}xy" for sign in string.punctuation for start in ("12", "a@b")):
        assert login(read(**{name: address.format(quote(password, ""))})) == ("db.test", password)
        if {"/", "?"} & {*password}:
            with pytest.raises(SetupError, match="write / as %2F"):
                read(**{name: address.format(password)})
        else:
            assert login(read(**{name: address.format(password)})) == ("db.test", password)


def test_an_at_sign_in_an_option_is_no_part_of_a_login():
    database = read(DATABASE_URL="postgres://127.0.0.1:5432/dice?user=sam@team").database

    assert (database["HOST"], database["OPTIONS"]) == ("127.0.0.1", {"user": "sam@team"})


@pytest.mark.parametrize(("given", "meant"), [("valkey", "redis"), ("valkeys", "rediss")])
def test_valkey_is_taken_for_redis(given, meant):
    assert read(REDIS_URL=f"{given}://127.0.0.1").redis_url == f"{meant}://127.0.0.1"


def test_smtps_on_the_port_for_starttls_means_starttls():
    assert read(EMAIL_URL="smtps://127.0.0.1:587") == read(EMAIL_URL="smtp+tls://127.0.0.1")
