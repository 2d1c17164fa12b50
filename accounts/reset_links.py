"""Links that reset a password, which can tell why they no longer work.

Django's own tokens cannot, and they also stop working when their owner logs in.
"""

import re
from datetime import timedelta

from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _

from accounts.models import Player
from core.ids import is_id
from core.refusals import Code, Refusal

LINKS_LAST = timedelta(days=3)

# When it was made, marks of the password and the email at that time, and a seal on all of that.
# Anything after it is ignored, since mail programs add the punctuation that follows a link.
_TOKEN = re.compile(r"(([0-9a-f]{1,10})-([0-9a-f]{8})([0-9a-f]{8}))-([0-9a-f]{24})")


class ResetTokens(PasswordResetTokenGenerator):
    """Makes the tokens for Django's form that emails a link."""

    def make_token(self, user: Player) -> str:  # type: ignore[override]
        made = int(timezone.now().timestamp())
        facts = f"{made:x}-{_mark(user, user.password)}{_mark(user, user.email)}"
        return f"{facts}-{_seal(user.pk, facts)}"


def reset_path(player: Player) -> str:
    """Return a path that works for three days, or until the password or the email changes."""
    uid = urlsafe_base64_encode(player.pk.encode())
    return reverse("password_reset_confirm", args=[uid, ResetTokens().make_token(player)])


def owner_of_link(uid: str, token: str) -> Player:
    """Return the account whose password the link may set, or refuse with the reason."""
    player, match = _player_in(uid), _TOKEN.match(token)
    # Links that release 0.1.0 sent have Django's tokens.
    if player and player.is_active and default_token_generator.check_token(player, token):
        return player
    if not (player and match and constant_time_compare(match[5], _seal(player.pk, match[1]))):
        reason = _("Part of this link is missing or wrong. Copy all of it, and try again.")
    elif not player.is_active:
        reason = _("This link's account has been deleted.")
    elif match[3] != _mark(player, player.password):
        reason = _("The password has been changed since this link was made. Log in with it.")
    elif match[4] != _mark(player, player.email):
        reason = _("The account's email has been changed since this link was made.")
    elif timezone.now().timestamp() - int(match[2], 16) > LINKS_LAST.total_seconds():
        reason = _("This link is more than three days old.")
    else:
        return player
    raise Refusal(Code.LINK_NOT_FOUND, reason)


def _player_in(uid: str) -> Player | None:
    try:
        player_id = urlsafe_base64_decode(uid).decode()
    except ValueError:
        return None
    return Player.objects.filter(pk=player_id).first() if is_id(player_id) else None


def _mark(player: Player, value: str) -> str:
    return salted_hmac("dicehop.reset-mark", player.pk + value, algorithm="sha256").hexdigest()[:8]


def _seal(player_id: str, facts: str) -> str:
    return salted_hmac("dicehop.reset-seal", player_id + facts, algorithm="sha256").hexdigest()[:24]
