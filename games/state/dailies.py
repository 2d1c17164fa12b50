"""Which days have dailies, and how far a player has got with each."""

from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from core import clock
from core.refusals import Code, Refusal
from games.installation import get_installation
from games.models import Deal, Game
from games.registry import MODES
from games.spec import ModeSpec


@dataclass(frozen=True)
class Daily:
    mode: ModeSpec
    day: date
    game: Game | None

    @property
    def state(self) -> str:
        """One of "new" and "void", or else the status of the player's game."""
        if self.game is None:
            return "new"
        return "void" if self.game.void else self.game.status


class Dailies:
    """A player's dailies from `first` to `last`, read in one query."""

    def __init__(self, player: Player | None, first: date, last: date) -> None:
        games = Game.objects.none()
        if player:
            games = games_on_dailies(first, last).filter(player=player, seq__gt=0)
        self._games = {(g.deal.mode, g.deal.date): g for g in games.select_related("deal")}

    def of(self, mode: ModeSpec, day: date) -> Daily:
        return Daily(mode, day, self._games.get((mode.key, day)))


def games_on_dailies(first: date, last: date) -> QuerySet[Game]:
    """Find the deals first, by their index, or SQLite would walk all of a player's games."""
    return Game.objects.filter(
        deal__in=Deal.objects.filter(mode__in=MODES, date__range=(first, last))
    )


def daily_number(day: date) -> int:
    # A server moved west on its first day can find itself in the day before.
    return max(1, (day - get_installation().first_day).days + 1)


def require_playable(day: date) -> None:
    today = clock.today()
    if not (day == today or get_installation().first_day <= day < today):
        raise Refusal(Code.DEAL_UNAVAILABLE, _("There is no daily for that day. Try today's!"))
