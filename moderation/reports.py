"""Making and closing reports."""

from datetime import date

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from core.ids import is_id
from core.refusals import Code, Refusal
from games.models import Game
from games.state.lookups import find_game
from moderation.models import About, Report, ReportStatus


def find_subject(player_id: str) -> Player:
    players = Player.objects.filter(is_active=True)
    if player := is_id(player_id) and players.filter(pk=player_id).first():
        return player
    raise Refusal(Code.PLAYER_NOT_FOUND, _("That player is no longer here."))


def find_result(player: Player, game_id: str | None, mode: str | None, day: date | None) -> Game:
    """Find the game behind a row. For a board that spans days, that is the latest ranked win."""
    if game_id is not None:
        game = find_game(game_id)
    else:
        wins = player.games.filter(deal__mode=mode, ranked=True, status="won", void=False)
        game = (wins.filter(deal__date=day) if day else wins).order_by("-ended_at").first()
    if game is None or game.player_id != player.pk:
        raise Refusal(Code.GAME_NOT_FOUND, _("We can't find that result."))
    return game


def make_report(reporter: Player, player: Player, game: Game | None, shown: str = "") -> None:
    """Report a result if one is given, and otherwise the name. Saying it twice adds nothing."""
    if reporter == player:
        raise Refusal(Code.REPORT_INVALID, _("You can't report yourself."))
    name = _name_behind(shown, player, reporter)
    facts = {"reporter": reporter, "player": player, "game": game, "name": name}
    if not open_reports().filter(**facts).exists():
        about = About.RESULT if game else About.NAME
        Report.objects.create(**facts, about=about, is_alias=name != player.name)


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(status=ReportStatus.OPEN, player__is_active=True)


def close_report(report: Report, status: ReportStatus) -> None:
    """Close a report, and with it everyone else's of the same thing."""
    same = open_reports().filter(player=report.player, game=report.game, name=report.name)
    (same | Report.objects.filter(pk=report.pk)).update(status=status)


def _name_behind(shown: str, player: Player, reporter: Player) -> str:
    """Find the stored name that the reporter saw. What a page says is never quoted."""
    rooms = reporter.seats.values("room")
    aliases = {
        *player.seats.filter(room__in=rooms).values_list("alias", flat=True),
        *player.entries.filter(race__room__in=rooms).values_list("alias", flat=True),
    }
    matches = (alias for alias in aliases if alias and shown.startswith(alias))
    return max(matches, key=len, default=player.name)
