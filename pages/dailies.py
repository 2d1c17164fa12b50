"""A player's state on each daily, for the pages that list them."""

from dataclasses import dataclass
from datetime import date

from accounts.models import Player
from games.catalog import ModeInfo
from games.models import Game


@dataclass(frozen=True)
class Daily:
    mode: ModeInfo
    day: date
    game: Game | None

    @property
    def state(self) -> str:
        """Either "new", or the status of the player's game."""
        return self.game.status if self.game else "new"


class Dailies:
    """One query's worth of them, from `first` to `last`."""

    def __init__(self, player: Player | None, first: date, last: date) -> None:
        games = Game.objects.none()
        if player:
            games = player.games.filter(deal__date__range=(first, last), seq__gt=0)
        self._games = {(g.deal.mode, g.deal.date): g for g in games.select_related("deal")}

    def of(self, mode: ModeInfo, day: date) -> Daily:
        return Daily(mode, day, self._games.get((mode.key, day)))
