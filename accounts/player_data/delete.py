"""Deleting a player, without changing anyone else's results."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.actions import save_player
from accounts.models import Player
from accounts.player_data.parts import parts


@transaction.atomic
def delete_player(player: Player) -> None:
    """The player's row and games stay, with no name, so that past races keep their results."""
    for part in parts():
        part.lock([player])
    _anonymise(player)
    for part in parts():
        part.delete(player)


def _anonymise(player: Player) -> None:
    """Remove all that says who a player was, and end their sessions."""
    player.name, player.username, player.email = _("Former player"), None, ""
    player.is_active = player.is_staff = player.is_superuser = False
    player.last_login, player.ban_reason = None, ""
    player.set_unusable_password()
    player.groups.clear()
    player.user_permissions.clear()
    save_player(player, None)
