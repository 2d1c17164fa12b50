"""Making moves: many players' at once, in one transaction, each with its own answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.json import encode

from accounts.bans import refuse_if_banned
from core.db.mapper import Mapper
from core.db.sql import EACH_ROW, run_for_each
from core.ids import is_id
from core.quotas import STORED_MOVES
from core.refusals import Code, Refusal
from games.actions.derived_figures import fill_in_figures
from games.engine import moves
from games.engine.rules import IllegalMoveError
from games.models import Game, is_countdown
from games.signals import game_ended, games_moved
from games.state.lookups import GAME_ROWS, game_not_found
from games.state.replay import DERIVED_FIELDS, Step, advance

MAX_MOVES = 5000

_DERIVED = Mapper(Game, [*DERIVED_FIELDS, "par", "picture"])
#: All that a move changes, unless it is its game's first or last.
_PROGRESS = Mapper(Game, ["seq", "state", "last", "count", "moved_at", "advanced_at"])
_LOG = f'INSERT INTO games_move (game_id, seq, body, "at") SELECT %s, %s, %s, %s {EACH_ROW}'


@dataclass(frozen=True)
class MoveRequest:
    player_id: str
    game_id: str
    seq: int
    move: moves.Move


class StaleMove(Refusal):
    """Carries the game as it is now, so that the page can catch up."""

    def __init__(self, game: Game) -> None:
        super().__init__(Code.MOVE_STALE, _("This game has moved on, perhaps in another window."))
        self.game = game


def game_over() -> Refusal:
    return Refusal(Code.GAME_OVER, _("This game is over."))


@transaction.atomic
def make_moves(requests: Sequence[MoveRequest]) -> list[Game | Refusal]:
    """Answer each request, in order, with the game after it or with a refusal."""
    ids = [request.game_id for request in requests if is_id(request.game_id)]
    stored = GAME_ROWS.where("games_game.id = ANY(%s)", ids, lock=True)
    games = {game.pk: game for game in stored}
    now = timezone.now()
    steps: list[Step] = []
    answers: list[Game | Refusal] = []
    for request in requests:
        try:
            if step := _judge(request, games.get(request.game_id), steps, now):
                steps.append(step)
                games[request.game_id] = step.game
            answers.append(games[request.game_id])
        except Refusal as refusal:
            answers.append(refusal)
    if steps:
        _store(steps)
    return answers


def _judge(
    request: MoveRequest, game: Game | None, unsaved: list[Step], now: datetime
) -> Step | None:
    """Return the step that the request makes, or None if it repeats a move already made."""
    if game is None or game.player_id != request.player_id or not game.player.is_active:
        raise game_not_found()
    refuse_if_banned(game.player)
    if 1 <= request.seq <= game.seq and _move_at(game, request.seq, unsaved) == request.move:
        return None
    if request.seq != game.seq + 1:
        raise StaleMove(game)
    if game.ended_at:
        raise game_over()
    if game.seq == 0 and game.go_at and is_countdown(game.go_at, now):
        raise Refusal(Code.RACE_NOT_STARTED, _("Wait for the countdown!"))
    if isinstance(request.move, moves.Quit):
        return _advance(game, request.move, now)
    if game.seq >= MAX_MOVES:
        raise Refusal(
            Code.GAME_TOO_LONG, _("This game has gone on too long. Quit to start another.")
        )
    step = _advance(game, request.move, now)
    STORED_MOVES.spend(request.player_id)
    return step


def _advance(game: Game, move: moves.Move, now: datetime) -> Step:
    # A clock that was set back must not put a move before "go", or before the last one.
    at = max(now, game.go_at or now, game.moved_at or now)
    try:
        return advance(game, move, at)
    except IllegalMoveError as error:
        messages = game.deal.spec.game.illegal_moves
        message = messages.get(error.reason) or _("That move can't be made right now.")
        raise Refusal(Code.MOVE_ILLEGAL, message) from None


def _move_at(game: Game, seq: int, unsaved: list[Step]) -> moves.Move:
    for step in unsaved:
        if (step.game.pk, step.game.seq) == (game.pk, seq):
            return step.move
    return game.moves.get(seq=seq).intention


def _store(steps: list[Step]) -> None:
    ended = [step.game for step in steps if step.game.ended_at]
    run_for_each(_LOG, ((s.game.pk, s.game.seq, encode(s.move).decode(), s.at) for s in steps))
    for game in ended:
        fill_in_figures(game)
    games = {step.game.pk: step.game for step in steps}
    begun_or_ended = {s.game.pk for s in steps if s.game.seq == 1 or s.game.ended_at}
    if begun_or_ended:
        _DERIVED.update(games.pop(pk) for pk in begun_or_ended)
    if games:
        _PROGRESS.update(games.values())
    for game in ended:
        game_ended.send(Game, game=game)
    games_moved.send(Game, steps=steps)
