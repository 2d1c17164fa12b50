"""Links that reset a password. They end when Django's own would, but can tell why."""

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

# When it was made, marks of the account at that time, and a seal on all of that.
# Anything after it is ignored, since mail programs add the punctuation that follows a link.
_TOKEN = re.compile(
    r"(?P<facts>(?P<made>[0-9a-f]{1,10})-(?P<password>[0-9a-f]{8})(?P<email>[0-9a-f]{8})"
    r"(?P<login>[0-9a-f]{8}))-(?P<seal>[0-9a-f]{24})"
)
#: Release 0.1.0 sent these.
_DJANGOS_TOKEN = re.compile(r"[0-9a-z]{6}-[0-9a-f]{32}")


class ResetTokens(PasswordResetTokenGenerator):
    """Makes the tokens for Django's form that emails a link."""

    def make_token(self, user: Player) -> str:
        made = int(timezone.now().timestamp())
        facts = f"{made:x}-{''.join(_marks(user).values())}"
        return f"{facts}-{_seal(user, facts)}"


def reset_path(player: Player) -> str:
    """Return a path that works once, for three days."""
    uid = urlsafe_base64_encode(player.pk.encode())
    return reverse("password_reset_confirm", args=[uid, ResetTokens().make_token(player)])


def owner_of_link(uid: str, token: str) -> Player:
    """Return the account whose password the link may set, or refuse with the reason."""
    player, match = _player_in(uid), _TOKEN.match(token)
    if player and _DJANGOS_TOKEN.fullmatch(token):
        if player.is_active and default_token_generator.check_token(player, token):
            return player
        reason = _("This link no longer works.")
    elif player and match and constant_time_compare(match["seal"], _seal(player, match["facts"])):
        reason = _why_ended(player, match)
        if not reason:
            return player
    else:
        reason = _("Part of this link is missing or wrong. Copy all of it, and try again.")
    raise Refusal(Code.LINK_NOT_FOUND, reason)


def _why_ended(player: Player, token: re.Match[str]) -> str:
    changed = {name for name, mark in _marks(player).items() if mark != token[name]}
    if not player.is_active:
        return _("This link's account has been deleted.")
    if "password" in changed:
        return _("The password has been changed since this link was made.")
    if "email" in changed:
        return _("The account's email has been changed since this link was made.")
    if "login" in changed:
        return _("Someone has logged in to the account since this link was made, which ends it.")
    if timezone.now().timestamp() - int(token["made"], 16) > LINKS_LAST.total_seconds():
        return _("This link is more than three days old.")
    return ""


def _player_in(uid: str) -> Player | None:
    try:
        player_id = urlsafe_base64_decode(uid).decode()
    except ValueError:
        return None
    return Player.objects.filter(pk=player_id).first() if is_id(player_id) else None


def _marks(player: Player) -> dict[str, str]:
    login = player.last_login and int(player.last_login.timestamp())
    facts = {"password": player.password, "email": player.email, "login": login}
    return {name: _seal(player, f"{name}={value}")[:8] for name, value in facts.items()}


def _seal(player: Player, facts: str) -> str:
    return salted_hmac("dicehop.reset-link", player.pk + facts, algorithm="sha256").hexdigest()[:24]
