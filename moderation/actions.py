"""Making and closing reports, and what a moderator can do to a player or a game."""

from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.db.models import Q, Subquery
from django.utils.translation import gettext as _

from accounts.actions import save_player
from accounts.characters import made_up_name
from accounts.locks import lock_players
from accounts.models import FOREVER, Player
from accounts.player_data.parts import lock_player_data
from classes.actions.marking import mark_homework_again
from core.refusals import Code, Refusal
from games.locks import lock_games
from games.models import Game
from moderation.models import About, Report, ReportStatus
from moderation.reports import open_reports
from rooms.actions.days.counting import count_days_again
from rooms.actions.members import remove_alias
from rooms.actions.past_wins import forget_past_wins
from rooms.actions.racing.settlement import recompute_places
from rooms.locks import lock_rooms
from rooms.models import Race, Room, Seat
from stats.actions.corrections import count_again


@transaction.atomic
def impose_name(player: Player, name: str | None = None) -> None:
    """Rename a player, by default to a generated name, and keep them from changing it.

    Names that hosts gave them go too, or the change would not show. A class keeps its list.
    """
    lock_player_data([player])
    for seat in player.seats.filter(room__is_class=False).exclude(alias=""):
        remove_alias(seat.room_id, player.pk, seat.alias)
    language = player.language or settings.DEFAULT_LANGUAGE
    player.name = name or made_up_name(player.character, (), language)
    player.name_locked = True
    save_player(player, ["name", "name_locked"])


@transaction.atomic
def replace_name(report: Report) -> bool:
    """Get rid of a reported name: the player's own, or one that a host gave them.

    Return False if there was nothing left to replace. Changing one's own name does not escape it.
    """
    player, name = report.player, report.name
    lock_player_data([player])
    seated = player.seats.filter(alias=name).values_list("room", flat=True)
    entered = player.entries.filter(alias=name).values_list("race__room", flat=True)
    rooms = sorted({*seated, *entered})
    for room_id in rooms:
        remove_alias(room_id, player.pk, name)
    is_own = name == player.name or not (report.is_alias or player.name_locked)
    if is_own:
        impose_name(player)
    return is_own or bool(rooms)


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
    """Correct the leaderboards, statistics, streaks and standings together."""
    lock_players([game.player_id])
    game.refresh_from_db(fields=["player"])  # A merge may have moved it.
    races = Race.objects.filter(entries__game=game)
    raced_in = Q(pk__in=races.values("room"))
    seated_in = Q(pk__in=Seat.objects.filter(player=game.player_id).values("room"))
    rooms = lock_rooms(Room.objects.filter(raced_in | seated_in))
    [before] = lock_games(Game.objects.filter(pk=game.pk).select_related("deal", "player"))
    Game.objects.filter(pk=game.pk).update(**ruling)
    for room in rooms:
        recompute_places(room, races.filter(room=room))
    mark_homework_again([before])
    if before.deal.date:
        forget_past_wins(rooms, changed_on=before.deal.date)
        count_days_again(rooms, [before.deal.date])
    if before.player.is_active:  # A former player has no summaries.
        count_again(before, **ruling)


def make_report(reporter: Player, player: Player, game: Game | None, shown: str = "") -> None:
    """Report a result if one is given, and otherwise the name. Saying it twice adds nothing."""
    if reporter == player:
        raise Refusal(Code.REPORT_INVALID, _("You can't report yourself."))
    name = _name_behind(shown, player, reporter)
    facts = {"reporter": reporter, "player": player, "game": game, "name": name}
    same = open_reports().filter(**facts)
    if not same.exists():
        about = About.RESULT if game else About.NAME
        Report.objects.create(**facts, about=about, is_alias=name != player.name)
        # Two requests at once can both get this far.
        same.filter(pk__gt=Subquery(same.order_by("pk").values("pk")[:1])).delete()


@transaction.atomic
def close_report(report: Report, status: ReportStatus) -> None:
    """Close a report, and with it everyone else's of the same thing.

    Call it last in the transaction that acts on the report. If another moderator has closed it
    meanwhile, the refusal undoes that action.
    """
    same = Report.objects.filter(
        player=report.player, game=report.game, name=report.name, status=ReportStatus.OPEN
    )
    still_open = same.select_for_update().order_by("pk").values_list("pk", flat=True)
    if report.pk not in list(still_open):
        raise report_closed()
    same.update(status=status)


def report_closed() -> Refusal:
    return Refusal(Code.REPORT_INVALID, _("This report is closed already."))


def _name_behind(shown: str, player: Player, reporter: Player) -> str:
    """Find the stored name that the reporter saw. What a page says is never quoted."""
    rooms = reporter.seats.values("room")
    aliases = {
        *player.seats.filter(room__in=rooms).values_list("alias", flat=True),
        *player.entries.filter(race__room__in=rooms).values_list("alias", flat=True),
    }
    matches = (alias for alias in aliases if alias and shown.startswith(alias))
    return max(matches, key=len, default=player.name)
