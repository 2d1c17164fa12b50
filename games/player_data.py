"""The games' part in merging, exporting and deleting a player."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Prefetch
from django.utils import timezone

from accounts.models import Player
from accounts.player_data.parts import Part
from games.engine.rules import Status
from games.locks import lock_games
from games.models import Game, Move

_EXPORTED_FIELDS = [
    "id", "status", "count", "timed", "ranked", "hinted", "void", "began_at", "ended_at",
]  # fmt: skip


@dataclass(frozen=True)
class Clash:
    """A deal that both a guest and an account have played."""

    counts: Game
    dropped: Game
    guest_was_first: bool

    @property
    def loses_a_win(self) -> bool:
        """Say whether a win of the account's would give way to a game that is none."""
        return self.guest_was_first and _is_win(self.dropped) and not _is_win(self.counts)


def find_clashes(guest: Player, account: Player) -> list[Clash]:
    played = Game.objects.filter(seq__gt=0).select_related("deal")
    accounts = played.filter(player=account, deal__in=played.filter(player=guest).values("deal"))
    guests = {g.deal_id: g for g in played.filter(player=guest, deal__in=accounts.values("deal"))}
    pairs = (
        _first_begun_first([game, guests[game.deal_id]], guest)
        for game in accounts.order_by("-began_at")
        if game.deal_id in guests
    )
    return [Clash(first, second, first.player_id == guest.pk) for first, second in pairs]


class PlayerData(Part):
    def count(self, guest: Player) -> dict[str, int]:
        return {"games": guest.games.filter(seq__gt=0).count()}

    def preview(self, guest: Player, account: Player) -> dict[str, Any]:
        clashes = find_clashes(guest, account)
        replaced = [clash.dropped for clash in clashes if clash.guest_was_first]
        return {
            "clashes": clashes,
            "replaced": replaced,
            "wins_lost": sum(clash.loses_a_win for clash in clashes),
            # Changes whenever the account has more to lose than it was shown.
            "at_stake": f"{len(replaced)}-{sum(map(_is_win, replaced))}",
        }

    def merge(self, guest: Player, account: Player) -> None:
        """Where both played a deal, the game begun first counts. The other stays with the guest."""
        games = lock_games(Game.objects.filter(player__in=[guest, account]))
        counted: dict[int, Game] = {}
        for game in _first_begun_first(games, guest):
            counted.setdefault(game.deal_id, game)

        # A player's games are unique by deal, so those set aside go by way of a temporary player.
        holder = Player.objects.create_guest()
        _give((game for game in games if counted[game.deal_id] is not game), holder)
        _give(counted.values(), account)
        holder.games.update(player=guest)
        holder.delete()

    def export(self, player: Player) -> dict[str, Any]:
        games = player.games.filter(seq__gt=0).select_related("deal").order_by("began_at")
        moves = Prefetch("moves", Move.objects.order_by("seq"))
        return {"games": [_exported(game) for game in games.prefetch_related(moves)]}

    def delete(self, player: Player) -> None:
        """Games hold no name, and others' results depend on them, so they stay."""


def _first_begun_first(games: Iterable[Game], guest: Player) -> list[Game]:
    """If the better game counted, anyone could try a daily as a guest, and then win it."""
    now = timezone.now()
    return sorted(games, key=lambda game: (game.began_at or now, game.player_id == guest.pk))


def _is_win(game: Game) -> bool:
    return game.status == Status.WON and not game.void


def _give(games: Iterable[Game], player: Player) -> None:
    Game.objects.filter(pk__in=[game.pk for game in games]).update(player=player)


def _exported(game: Game) -> dict[str, Any]:
    return {field: getattr(game, field) for field in _EXPORTED_FIELDS} | {
        "mode": game.deal.mode,
        "date": game.deal.date,
        "elapsed_ms": game.final_ms,
        "moves": [{"at": move.at, **move.body} for move in game.moves.all()],
    }
