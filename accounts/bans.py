"""Telling a banned player why, and for how long."""

from datetime import datetime

from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from accounts.models import FOREVER, Player
from accounts.names import shown_name
from core.dates import written
from core.refusals import Code, Refusal


def _ban_in_words(until: datetime, reason: str) -> str:
    if until >= FOREVER:
        message = _("You have been banned from this server.")
    else:
        end = written(timezone.localtime(until), "moment")
        message = _("You have been banned until %(end)s.") % {"end": end}
    if reason:
        message += " " + _("The reason: %(reason)s") % {"reason": reason}
    return message


def ban_of(player: Player) -> Refusal | None:
    if player.banned_until and player.is_banned(timezone.now()):
        message = lazy(_ban_in_words, str)(player.banned_until, player.ban_reason)
        return Refusal(Code.PLAYER_BANNED, message)
    return None


def refuse_if_banned(player: Player) -> None:
    if ban := ban_of(player):
        raise ban


def public_name(player: Player) -> str:
    """Name a player outside any room. The name may be what a ban was for."""
    is_hidden = player.is_active and player.is_banned(timezone.now())
    return _("Banned player") if is_hidden else shown_name(player.name)
