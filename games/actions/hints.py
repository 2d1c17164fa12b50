"""The coach's help in solo practice."""

from django.db import transaction
from django.utils.translation import gettext as _

from core.ids import is_id
from core.refusals import Code, Refusal
from games.actions.moves import game_over
from games.coach.contract import Verdict
from games.locks import lock_games
from games.models import Game
from games.signals import game_hinted
from games.state.coaches import require_coach
from games.state.lookups import game_not_found


@transaction.atomic
def take_hint(player_id: str, game_id: str) -> tuple[Game, Verdict]:
    """Return the best move, and mark the game for good."""
    own = Game.objects.filter(pk=game_id if is_id(game_id) else None, player=player_id)
    game = next(iter(lock_games(own.select_related("deal"))), None)
    if game is None:
        raise game_not_found()
    if not game.solo:
        raise Refusal(Code.HINT_NOT_PRACTICE, _("Hints are only for practising on your own."))
    if game.ended_at:
        raise game_over()
    coach = require_coach(game.deal.mode)
    verdict = coach.judge(game.position, coach.best(game.position))
    if verdict is None:
        raise Refusal(Code.HINT_NO_CHOICE, _("There is nothing to choose just now."))
    if message := game.deal.spec.game.no_hints.get(verdict.why["reason"]):
        raise Refusal(Code.HINT_NO_CHOICE, message)

    if not game.hinted:
        game_hinted.send(Game, game=game)
        game.hinted = True
        game.save(update_fields=["hinted"])
    return game, verdict
