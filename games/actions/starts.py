"""Giving a player their one game on a deal."""

from collections.abc import Collection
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


def get_or_create_games(deal: Deal, player_ids: Collection[str]) -> list[Game]:
    """Return each player's game on `deal`, locked, making those that do not exist yet."""
    start = deal.rules.start(deal.dice)
    blanks = [Game(player_id=pk, deal=deal) for pk in sorted(player_ids)]
    for game in blanks:
        game.position = start
    Game.objects.bulk_create(blanks, ignore_conflicts=True)
    return lock_games_on(deal, player_ids)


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
    [game] = get_or_create_games(deal, [player_id])
    if timed is not None and game.seq == 0 and game.timed != timed:
        game.timed = timed
        game.save(update_fields=["timed"])
    return game
