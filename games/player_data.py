"""The games' part in merging, exporting and deleting a player."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter
from typing import Any

from django.utils import timezone

from accounts.models import Player
from accounts.player_data.parts import Part
from core.db.batches import read_in_batches
from games.engine.rules import Status
from games.locks import lock_game_ids
from games.models import Game, Move
from games.signals import games_dropped

GAMES_AT_ONCE = 50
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
    # Sorted here, or SQLite would walk all the account's games by their index.
    pairs = (
        _first_begun_first([game, guests[game.deal_id]], guest)
        for game in sorted(accounts, key=attrgetter("began_at"), reverse=True)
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
        guests_deals = guest.games.values("deal")
        both = Game.objects.filter(player__in=[guest, account])
        lock_game_ids(both.filter(deal__in=guests_deals))
        games = both.filter(deal__in=account.games.filter(deal__in=guests_deals).values("deal"))
        latest_first = _first_begun_first(games.select_related("deal"), guest)[::-1]
        counted = {game.deal_id: game for game in latest_first}
        dropped = [game for game in latest_first if counted[game.deal_id] is not game]
        games_dropped.send(Game, games=dropped)

        # A player's games are unique by deal, so those set aside go by way of a temporary player.
        holder = Player.objects.create_guest()
        Game.objects.filter(pk__in=[game.pk for game in dropped]).update(player=holder)
        guest.games.update(player=account)
        holder.games.update(player=guest)
        holder.delete()

    def export(self, player: Player) -> dict[str, Any]:
        games = player.games.filter(seq__gt=0).order_by("began_at")
        batches = read_in_batches(games, GAMES_AT_ONCE, Game.objects.select_related("deal"))
        return {"games": chain.from_iterable(map(_exported, batches))}

    def delete(self, player: Player) -> None:
        """Games hold no name, and others' results depend on them, so they stay."""


def _first_begun_first(games: Iterable[Game], guest: Player) -> list[Game]:
    """If the better game counted, anyone could try a daily as a guest, and then win it."""
    now = timezone.now()
    return sorted(games, key=lambda game: (game.began_at or now, game.player_id == guest.pk))


def _is_win(game: Game) -> bool:
    return game.status == Status.WON and not game.void


def _exported(games: list[Game]) -> Iterator[dict[str, Any]]:
    logs: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    moves = Move.objects.filter(game__in=games).order_by("game_id", "seq")
    for game_id, at, body in moves.values_list("game", "at", "body"):
        logs[game_id].append({"at": at, **body})
    for game in games:
        yield {field: getattr(game, field) for field in _EXPORTED_FIELDS} | {
            "mode": game.deal.mode,
            "date": game.deal.date,
            "elapsed_ms": game.final_ms,
            "moves": logs[game.pk],
        }
