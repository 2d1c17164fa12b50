"""The settings that a host can give, read strictly from environment variables."""

import ipaddress
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

import platformdirs
import tzlocal

from config.services import parse_database, parse_email, parse_redis
from core.languages import ENGLISH, match_language
from core.setup_error import SetupError
from server.assets import offered_languages

T = TypeVar("T")
Network = ipaddress.IPv4Network | ipaddress.IPv6Network

VARIABLES = (
    "DATABASE_URL", "DICEHOP_CHOOSE_DEALS", "DICEHOP_DAILY_BACKUPS", "DICEHOP_DATA_DIR",
    "DICEHOP_DEBUG", "DICEHOP_EMAIL_FROM", "DICEHOP_LANGUAGE", "DICEHOP_METRICS_TOKEN",
    "DICEHOP_RATE_LIMITS", "DICEHOP_SECRET_KEY", "DICEHOP_SIGNUP", "DICEHOP_TIME_ZONE",
    "DICEHOP_TRUSTED_PROXIES", "DICEHOP_URL", "EMAIL_URL", "PORT", "REDIS_URL",
)  # fmt: skip

_ENCODING = "In a password, write / as %2F, ? as %3F and % as %25 (percent-encoding)"
#: `docker run --env-file` and Windows' `set` keep the quotation marks around a value.
#: TextEdit curls them.
_QUOTED = re.compile(r"""'(.*)'|"(.*)"|[“”](.*)[“”]""")
#: Any text is valid for these, so taking the marks off would lose a running server its logins.
_QUOTES_COUNT = {"DICEHOP_SECRET_KEY", "DICEHOP_DATA_DIR"}


@dataclass(frozen=True)
class Environment:
    data_dir: Path
    database: dict[str, Any] | None
    redis_url: str | None
    public_url: str | None
    trusted_proxies: list[Network]
    secret_key: str | None
    time_zone: str
    language: str
    rate_limits: bool
    signup: bool
    choose_deals: bool
    daily_backups: bool
    #: Only `serve` judges it, and only without `--port`: other programs use this name too.
    port: str | None
    email: dict[str, Any] | None
    email_from: str | None
    metrics_token: str | None
    debug: bool


def read_environment(variables: Mapping[str, str]) -> Environment:
    """Parse every variable. Raises SetupError, which never repeats a value: it may be secret."""

    def read(name: str, parse: Callable[[str], T], accepts: str) -> T | None:
        return _read(variables, name, parse, accepts)

    def service(name: str, parse: Callable[[str], T], example: str) -> T | None:
        return read(name, parse, f"like {example}, or unset. {_ENCODING}")

    def switch(name: str, *, default: bool) -> bool:
        value = read(name, _switch, "on or off")
        return default if value is None else value

    return Environment(
        data_dir=data_dir_of(variables),
        database=service("DATABASE_URL", parse_database, "postgres://user:password@host:5432/name"),
        redis_url=service("REDIS_URL", parse_redis, "redis://localhost:6379"),
        public_url=read(
            "DICEHOP_URL",
            _origin,
            "like https://dice.example.org, with its https:// and nothing after the name",
        ),
        trusted_proxies=read(
            "DICEHOP_TRUSTED_PROXIES", _networks, "addresses or networks, like 127.0.0.1,10.0.0.0/8"
        )
        or [],
        secret_key=read("DICEHOP_SECRET_KEY", str, "any long, random text"),
        time_zone=read("DICEHOP_TIME_ZONE", _time_zone, "a time zone, like Europe/London or UTC")
        or _machine_time_zone(),
        language=read("DICEHOP_LANGUAGE", _language, f"one of {', '.join(offered_languages())}")
        or ENGLISH,
        rate_limits=switch("DICEHOP_RATE_LIMITS", default=True),
        signup=switch("DICEHOP_SIGNUP", default=True),
        choose_deals=switch("DICEHOP_CHOOSE_DEALS", default=True),
        daily_backups=switch("DICEHOP_DAILY_BACKUPS", default=True),
        port=read("PORT", str, "a number"),
        email=service("EMAIL_URL", parse_email, "smtp+tls://user:password@host:587"),
        email_from=read("DICEHOP_EMAIL_FROM", _address, "an address, like dice@example.org"),
        metrics_token=read(
            "DICEHOP_METRICS_TOKEN", _token, "16 or more random letters, digits or - . _ ~ + / ="
        ),
        debug=switch("DICEHOP_DEBUG", default=False),
    )


def data_dir_of(variables: Mapping[str, str]) -> Path:
    given = _read(variables, "DICEHOP_DATA_DIR", _folder, "the path of a folder")
    return given or platformdirs.user_data_path("dicehop", appauthor=False)


def _read(
    variables: Mapping[str, str], name: str, parse: Callable[[str], T], accepts: str
) -> T | None:
    text = variables.get(name, "").strip()
    if name not in _QUOTES_COUNT and (quoted := _QUOTED.fullmatch(text)):
        text = "".join(quoted.groups(""))
    try:
        return parse(text) if text else None
    except (ValueError, KeyError, OSError, RuntimeError):
        raise SetupError(f"{name} must be {accepts}.") from None


def _switch(text: str) -> bool:
    return {"on": True, "off": False}[text.lower()]


def _language(text: str) -> str:
    """Take a code, a locale such as es_MX.UTF-8, or the language's own name."""
    offered = offered_languages()
    by_name = {name.casefold(): code for code, name in offered.items()}
    return match_language(text.partition(".")[0], offered) or by_name[text.casefold()]


def _folder(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _address(text: str) -> str:
    if not re.fullmatch(r"[^@\r\n]+@[^@\s]+", text):
        raise ValueError
    return text


def _token(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9._~+/=-]{16,}", text):
        raise ValueError
    return text


def _origin(text: str) -> str:
    """Write an address as a browser writes its Origin header."""
    url = urlsplit(text)
    default_port = {"http": 80, "https": 443}[url.scheme]
    if not url.hostname or url.username or url.path.strip("/") or url.query or url.fragment:
        raise ValueError
    host = url.hostname.encode("idna").decode()
    if not re.fullmatch(r"[a-z0-9.:-]+", host):
        raise ValueError
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}" + ("" if url.port in (None, default_port) else f":{url.port}")


def _networks(text: str) -> list[Network]:
    return [ipaddress.ip_network(part, strict=False) for part in text.replace(",", " ").split()]


def _time_zone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except ZoneInfoNotFoundError:
        return {name.lower(): name for name in available_timezones()}[
            text.lower().replace(" ", "_")
        ]


def _machine_time_zone() -> str:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
        except (ValueError, KeyError, OSError):
            return "UTC"
