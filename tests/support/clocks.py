from datetime import UTC, datetime


def midday():
    """Name a time zone where it is now about noon, so that no test runs into midnight."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
