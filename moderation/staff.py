"""Who may moderate."""

from typing import Any

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts.actions import save_player
from accounts.models import Player
from core.refusals import Code, Refusal
from games.installation import get_installation
from games.models import Installation

MODERATORS = "Moderators"

_RIGHTS = {
    "accounts": (
        "view_player change_player view_blockedword add_blockedword change_blockedword "
        "view_allowedname add_allowedname change_allowedname"
    ),
    "admin": "view_logentry",
    "classes": "view_schoolclass view_pupil",
    "games": "view_game change_game",
    "moderation": "view_report change_report",
    "rooms": "view_room change_room view_seat change_seat view_race view_entry",
    "stats": "view_playerstats view_timerstats view_leaderboardentry view_streak view_ranking",
}


def ensure_moderators_group(**kwargs: Any) -> Group:
    """Make the group, and give it the rights that this version needs it to have."""
    group, _created = Group.objects.get_or_create(name=MODERATORS)
    for app, codenames in _RIGHTS.items():
        create_permissions(apps.get_app_config(app), verbosity=0)
        rights = Permission.objects.filter(content_type__app_label=app)
        group.permissions.add(*rights.filter(codename__in=codenames.split()))
    return group


@transaction.atomic
def set_moderator(player: Player, appointed: bool) -> None:
    """Ending someone's rights ends them all, an administrator's too."""
    if player.is_guest:
        raise Refusal(Code.PLAYER_GUEST, _("A guest has to sign up first."))
    player.groups.set([ensure_moderators_group()] if appointed else [])
    player.is_staff, player.is_superuser = appointed, appointed and player.is_superuser
    save_player(player, ["is_staff", "is_superuser"])


def first_admin_token() -> str | None:
    """Return the secret of the link that makes the first administrator, while there is none."""
    if Player.objects.filter(is_superuser=True, is_active=True).exists():
        return None
    return salted_hmac("dicehop.first-admin", str(get_installation().first_day)).hexdigest()[:24]


def require_first_admin_token(token: str) -> None:
    expected = first_admin_token()
    if expected is None:
        reason = _("This server has an administrator now. If that is you, log in.")
    elif not constant_time_compare(token, expected):
        reason = _("Part of this link is missing or wrong. Copy all of it, and try again.")
    else:
        return
    raise Refusal(Code.LINK_NOT_FOUND, reason)


@transaction.atomic
def make_first_admin(player: Player, token: str) -> None:
    list(Installation.objects.select_for_update())  # Of two who use the link at once, one waits.
    require_first_admin_token(token)
    player.is_staff = player.is_superuser = True
    save_player(player, ["is_staff", "is_superuser"])
