"""The row that records when and how this server was first set up."""

from django.conf import settings
from django.utils.crypto import salted_hmac

from core import clock
from games.models import Installation


def key_fingerprint() -> str:
    """Tell two secret keys apart without giving either away."""
    return salted_hmac("dicehop.fingerprint", "", algorithm="sha256").hexdigest()[:16]


def get_installation() -> Installation:
    """The first call makes the row. `serve` makes that call before it takes any request."""
    installation, _ = Installation.objects.get_or_create(
        pk=1,
        defaults={
            "first_day": clock.today,
            "time_zone": settings.TIME_ZONE,
            "key_fingerprint": key_fingerprint,
        },
    )
    return installation
