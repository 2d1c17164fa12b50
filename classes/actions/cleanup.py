"""Deleting unused classes, and erasing pupils whom no class has any more, a little at a time."""

from django.db import transaction

from accounts.locks import lock_players
from accounts.models import Player
from accounts.player_data.delete import delete_player
from classes.state.expiry import expired_classes
from games.models import Deal, Game
from rooms.actions.cleanup import close_unused_rooms

PLAYERS_AT_ONCE = 5
GAMES_AT_ONCE = 50


def close_expired_classes() -> bool:
    """Close one batch, and say whether there may be more."""
    return close_unused_rooms(expired_classes()) > 0


def erase_former_pupils() -> bool:
    """Do one batch, and say whether there may be more.

    Games stay, with no name, only for a pupil whom the results of a friends' room still hold.
    """
    former = Player.objects.filter(is_pupil=True, pupil=None)
    active = list(former.filter(is_active=True)[:PLAYERS_AT_ONCE])
    for player in active:
        delete_player(player)
    erasable = former.filter(is_active=False, seats=None, entries=None, hosted_rooms=None)
    erasable = erasable.exclude(games__entries__isnull=False).exclude(games__marks__isnull=False)
    return _erase(list(erasable.values_list("pk", flat=True)[:PLAYERS_AT_ONCE])) or bool(active)


@transaction.atomic
def _erase(player_ids: list[str]) -> bool:
    lock_players(player_ids)
    games = dict(
        Game.objects.filter(player__in=player_ids).values_list("pk", "deal")[:GAMES_AT_ONCE]
    )
    Game.objects.filter(pk__in=games).delete()
    unused = Deal.objects.filter(date=None, games=None, races=None, set_as=None)
    unused.filter(pk__in=games.values()).delete()
    Player.objects.filter(pk__in=player_ids, games=None).delete()
    return bool(player_ids)
