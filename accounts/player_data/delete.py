"""Deleting a player or abandoning a guest, without changing anyone else's results."""

from django.db import transaction

from accounts.actions import save_player
from accounts.models import Card, Player
from accounts.names import FORMER_PLAYER
from accounts.player_data.parts import lock_player_data, parts


def warnings_before_deleting(player: Player) -> list[str]:
    return [warning for part in parts() for warning in part.warnings(player)]


@transaction.atomic
def abandon_guest(guest: Player) -> None:
    """The guest's results stay under their name, since they may be someone else's."""
    lock_player_data([guest])
    for part in parts():
        part.abandon(guest)


@transaction.atomic
def delete_player(player: Player) -> None:
    """The player's row and games stay, with no name, so that past races keep their results."""
    lock_player_data([player])
    player.name = FORMER_PLAYER
    for part in parts():
        part.delete(player)
    _anonymise(player)


def _anonymise(player: Player) -> None:
    """Clear the rest of what says who a player was, and end their sessions."""
    player.username, player.email, player.language = None, "", ""
    player.is_active = player.is_staff = player.is_superuser = False
    player.last_login, player.ban_reason = None, ""
    player.set_unusable_password()
    player.groups.clear()
    player.user_permissions.clear()
    Card.objects.filter(player=player).delete()
    player.kept.all().delete()
    save_player(player, None)
