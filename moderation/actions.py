"""What a moderator can do to a player or a game."""

from datetime import datetime

from django.db import transaction

from accounts.actions import save_player
from accounts.models import FOREVER, Player
from accounts.names import friendly_name
from games.models import Game
from games.state.lookups import lock_games
from moderation.models import Report
from rooms.actions.members import remove_alias
from rooms.actions.settlement import recompute_places
from rooms.locks import lock_rooms
from rooms.models import Race, Room
from stats.rebuilding import rebuild_player


@transaction.atomic
def impose_name(player: Player, name: str | None = None) -> None:
    """Rename a player, by default to a generated name, and keep them from changing it.

    Names that hosts gave them go too, or the change would not show. A class keeps its list.
    """
    for seat in player.seats.filter(room__is_class=False).exclude(alias=""):
        remove_alias(seat.room_id, player.pk, seat.alias)
    player.name, player.name_locked = name or friendly_name(), True
    save_player(player, ["name", "name_locked"])


@transaction.atomic
def replace_name(report: Report) -> None:
    """Get rid of a reported name: the player's own, or one that a host gave them."""
    player, name = report.player, report.name
    seated = player.seats.filter(alias=name).values_list("room", flat=True)
    entered = player.entries.filter(alias=name).values_list("race__room", flat=True)
    for room_id in sorted({*seated, *entered}):
        remove_alias(room_id, player.pk, name)
    if name == player.name or not report.is_alias:
        impose_name(player)


def unlock_name(player: Player) -> None:
    player.name_locked = False
    save_player(player, ["name_locked"])


def ban_player(player: Player, reason: str, until: datetime | None = None) -> None:
    player.banned_until, player.ban_reason = until or FOREVER, reason
    save_player(player, ["banned_until", "ban_reason"])


def unban_player(player: Player) -> None:
    player.banned_until, player.ban_reason = None, ""
    save_player(player, ["banned_until", "ban_reason"])


def void_game(game: Game) -> None:
    rule_on_game(game, void=True)


def restore_game(game: Game) -> None:
    """Let a game count in full, whether it was void or only held."""
    rule_on_game(game, void=False, held=False)


@transaction.atomic
def rule_on_game(game: Game, **ruling: bool) -> None:
    """Correct the boards, statistics, streaks and standings together."""
    races = Race.objects.filter(entries__game=game)
    rooms = lock_rooms(Room.objects.filter(pk__in=races.values("room")))
    lock_games(game.player.games.all())
    Game.objects.filter(pk=game.pk).update(**ruling)
    for room in rooms:
        recompute_places(room, races.filter(room=room))
    rebuild_player(game.player_id)
