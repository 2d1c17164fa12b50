"""Finding stored games."""

from django.utils.translation import gettext as _

from accounts.models import PLAY_FIELDS, Player
from core.db.mapper import Mapper
from core.ids import is_id
from core.refusals import Code, Refusal
from games.models import Deal, Game

#: In plain SQL, since every move reads its game, and every racer fetches theirs at the countdown.
GAME_ROWS = Mapper(Game, deal=Mapper(Deal), player=Mapper(Player, PLAY_FIELDS))


def find_game(game_id: str) -> Game | None:
    return GAME_ROWS.first(id=game_id) if is_id(game_id) else None


def require_game(game_id: str) -> Game:
    if game := find_game(game_id):
        return game
    raise game_not_found()


def game_not_found() -> Refusal:
    return Refusal(Code.GAME_NOT_FOUND, _("We can't find that game."))
