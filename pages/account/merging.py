"""Bringing a guest's play into an account."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.actions import anonymise
from accounts.models import Player
from games.models import Game
from games.state.lookups import lock_games
from rooms.actions.saving import save_and_announce
from rooms.locks import lock_rooms
from rooms.models import Entry, Presence, Role, Room, Seat
from stats.rebuilding import forget_summaries, rebuild_player


def has_play(guest: Player) -> bool:
    return guest.games.filter(seq__gt=0).exists() or guest.seats.active().exists()


@transaction.atomic
def merge_guest(guest: Player, account: Player) -> None:
    """Give the account the guest's games, seats, hosting and results, and retire the guest."""
    both = [guest, account]
    seated = Seat.objects.filter(player__in=both).values("room")
    entered = Entry.objects.filter(player__in=both).values("race__room")
    rooms = lock_rooms(Room.objects.filter(Q(pk__in=seated) | Q(pk__in=entered) | Q(host=guest)))

    counted = _merge_games(guest, account)
    _merge_entries(guest, account, counted)
    _merge_seats(guest, account)
    for room in rooms:
        if room.host_id == guest.pk:
            room.host = account
        save_and_announce(room)

    guest.reports.filter(game__player=account).update(player=account)
    anonymise(guest)
    forget_summaries(guest.pk)
    rebuild_player(account.pk)


def _merge_games(guest: Player, account: Player) -> dict[int, Game]:
    """Return the game that counts on each deal: the one begun first. The other stays behind."""
    games = lock_games(Game.objects.filter(player__in=[guest, account]))
    now = timezone.now()
    counted: dict[int, Game] = {}
    for game in sorted(games, key=lambda game: (game.began_at or now, game.player_id == guest.pk)):
        counted.setdefault(game.deal_id, game)

    # Nobody may have two games on a deal even for a moment, so a third player holds the swap.
    holder = Player.objects.create_guest()
    _give((game for game in games if counted[game.deal_id] is not game), holder)
    _give(counted.values(), account)
    holder.games.update(player=guest)
    holder.delete()
    return counted


def _give(games: Iterable[Game], player: Player) -> None:
    Game.objects.filter(pk__in=[game.pk for game in games]).update(player=player)


def _merge_entries(guest: Player, account: Player, counted: dict[int, Game]) -> None:
    """Where both were in one race, a settled one keeps both results and a running one keeps one."""
    shared = guest.entries.filter(race__in=account.entries.values("race"))
    shared.filter(race__settled_at=None).delete()
    guest.entries.exclude(pk__in=list(shared.values_list("pk", flat=True))).update(player=account)
    for entry in account.entries.filter(game__player=guest).select_related("race"):
        entry.game = counted[entry.race.deal_id]
        if entry.race.settled_at is None:
            entry.earlier = bool(entry.game.began_at and entry.game.began_at < entry.race.starts_at)
        entry.save()


def _merge_seats(guest: Player, account: Player) -> None:
    Presence.objects.filter(seat__player=guest).delete()
    guest.seats.filter(away_since=None).update(away_since=timezone.now())
    # Whoever was removed from a room stays out, unless it is their own room.
    account.seats.filter(role=Role.REMOVED, room__host=guest).delete()
    guest.seats.filter(room__in=account.seats.values("room")).delete()
    guest.seats.update(player=account)
