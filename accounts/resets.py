"""Links that let a player choose a new password."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts.models import Player


def reset_path(player: Player) -> str:
    """Return a path that works once, for three days."""
    uid = urlsafe_base64_encode(player.pk.encode())
    return reverse("password_reset_confirm", args=[uid, default_token_generator.make_token(player)])
