"""Giving a player their one game on a deal."""

from collections.abc import Mapping
from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locks import lock_players
from core import clock
from core.refusals import Code, Refusal
from core.throttles import FRESH_DEALS, Requester
from games.actions.deals import create_fresh_deal, get_or_create_daily
from games.locks import lock_games_on
from games.models import Deal, Game
from games.state.dailies import require_playable
from games.state.lookups import find_game
from games.visibility import is_open_to


def get_or_create_games(deals: Mapping[str, Deal]) -> dict[str, Game]:
    """Map each player's id to their game on their deal, locked, making any that does not exist."""
    starts = {deal: deal.rules.start(deal.dice) for deal in set(deals.values())}
    blanks = [Game(player_id=pk, deal=deals[pk]) for pk in sorted(deals)]
    for game in blanks:
        game.position = starts[game.deal]
    Game.objects.bulk_create(blanks, ignore_conflicts=True)
    games = lock_games_on(starts, deals)
    return {game.player_id: game for game in games if game.deal == deals[game.player_id]}


@transaction.atomic
def start_daily(player_id: str, mode: str, day: date | None, timed: bool | None = None) -> Game:
    day = day or clock.today()
    require_playable(day)
    return _start(player_id, get_or_create_daily(mode, day), timed)


@transaction.atomic
def start_fresh(player_id: str, mode: str, timed: bool | None = None) -> Game:
    FRESH_DEALS.spend(Requester(player_id))
    game = Game(player_id=player_id, deal=create_fresh_deal(mode), timed=bool(timed), solo=True)
    game.position = game.deal.rules.start(game.deal.dice)
    game.save(force_insert=True)
    return game


@transaction.atomic
def start_same_deal(player_id: str, mode: str, game_id: str, timed: bool | None = None) -> Game:
    """Return the player's game on the deal of `game_id`, which is theirs or a challenge."""
    other = find_game(game_id)
    if not other or other.deal.mode != mode or not is_open_to(player_id, other):
        raise Refusal(Code.DEAL_UNAVAILABLE, _("That challenge is not ready. Ask for a new link."))
    return _start(player_id, other.deal, timed)


def _start(player_id: str, deal: Deal, timed: bool | None) -> Game:
    lock_players([player_id])  # A merge could not know of a game made meanwhile.
    game = get_or_create_games({player_id: deal})[player_id]
    if timed is not None and game.seq == 0 and game.timed != timed and not deal.is_homework:
        game.timed = timed
        game.save(update_fields=["timed"])
    return game
