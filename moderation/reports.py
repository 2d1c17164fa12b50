"""Finding reports, and what a new one is about."""

from datetime import date

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from core.ids import is_id
from core.refusals import Code, Refusal
from games.models import Game
from games.state.lookups import find_game
from moderation.models import Report, ReportStatus


def find_subject(player_id: str) -> Player:
    players = Player.objects.filter(is_active=True)
    if player := is_id(player_id) and players.filter(pk=player_id).first():
        return player
    raise Refusal(Code.PLAYER_NOT_FOUND, _("That player is no longer here."))


def find_result(player: Player, game_id: str | None, mode: str | None, day: date | None) -> Game:
    """Find the game behind a row. Given only a mode, it is the latest ranked win."""
    if game_id is not None:
        game = find_game(game_id)
    else:
        wins = player.games.filter(deal__mode=mode, ranked=True, status="won", void=False)
        game = (wins.filter(deal__date=day) if day else wins).order_by("-ended_at").first()
    # After a merge, a race still shows the game that its player raced, which may not be theirs now.
    if game is None or not (game.player_id == player.pk or player.entries.filter(game=game)):
        raise Refusal(Code.GAME_NOT_FOUND, _("We can't find that result."))
    return game


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(status=ReportStatus.OPEN, player__is_active=True)
