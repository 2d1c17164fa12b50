"""The server's clock: days in its time zone, and instants as the protocol gives them."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def day_of(instant: datetime) -> date:
    return instant.astimezone(timezone.get_default_timezone()).date()


def today() -> date:
    return day_of(timezone.now())


def start_of(day: date) -> datetime:
    """Return the local midnight that begins `day`, in UTC so that subtraction is real time."""
    return datetime.combine(day, time(), timezone.get_default_timezone()).astimezone(UTC)


def end_of(day: date) -> datetime:
    return start_of(day + timedelta(days=1))


def is_own_zone(name: str) -> bool:
    """Say whether a zone keeps the server's time. Many have several names, such as Etc/UTC."""
    own = timezone.get_default_timezone()
    if name == own.key or name not in available_timezones():
        return name == own.key
    year = (timezone.now() + timedelta(days=days) for days in range(366))
    return all(
        at.astimezone(own).utcoffset() == at.astimezone(ZoneInfo(name)).utcoffset() for at in year
    )


def to_ms(instant: datetime) -> int:
    return ms_between(_EPOCH, instant)


def ms_between(start: datetime, end: datetime) -> int:
    return (end - start) // _MILLISECOND


def format_duration(ms: int) -> str:
    """Write a time as a stopwatch would: 0:07, 12:30 or 1:02:03."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def parse_day(typed: str | None, first: date, last: date) -> date:
    """Read a day from an address, keeping it within the server's life. The default is `last`."""
    try:
        return min(max(date.fromisoformat(typed or ""), first), last)
    except ValueError:
        return last
