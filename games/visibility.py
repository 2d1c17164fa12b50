"""Who may see what.

Everyone on a deal has the same dice, so one player's board gives away another's future. A game
leaves the server in one of two forms: as `Standing`, which anyone may have, or as `GameView`,
which only `show_game` makes.
"""

from collections.abc import Callable
from datetime import date, datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.refusal import Refusal
from games import clock
from games.models import Deal, Game
from games.rules.contract import Status
from games.share import share_text


class Standing(Struct, frozen=True):
    """A game's progress. It holds no dice, crunched numbers or totals."""

    player: str
    game: str
    seq: int
    status: Status
    done: int
    of: int
    count: int
    least: int
    elapsed_ms: int | None
    advanced_at: int | None


class GameView(Struct, frozen=True):
    id: str
    mode: str
    date: date | None
    number: int | None
    seq: int
    status: str
    count: int
    done: int
    of: int
    ranked: bool
    timed: bool
    started_at: int | None
    elapsed_ms: int | None
    share: str | None
    state: dict[str, Any]
    last: dict[str, Any] | None


def standing_of(game: Game) -> Standing:
    progress = game.progress
    return Standing(
        player=game.player_id,
        game=game.pk,
        seq=game.seq,
        status=progress.status,
        done=progress.done,
        of=game.deal.rules.size,
        count=progress.count,
        least=progress.least,
        elapsed_ms=game.final_ms,
        advanced_at=clock.to_ms(game.advanced_at) if game.advanced_at else None,
    )


def may_see(viewer_id: str, game: Game, is_member: Callable[[str, Deal], bool]) -> bool:
    """Say whether the viewer may have more of a game than its standing.

    `is_member` says whether a player has a seat in a room that raced a deal.
    """
    if game.player_id == viewer_id:
        return True
    if game.deal.revealed_at and is_member(viewer_id, game.deal):
        return True
    return game.deal.games.filter(player=viewer_id, ended_at__isnull=False).exists()


def show_game(
    viewer_id: str,
    game: Game,
    origin: str,
    is_member: Callable[[str, Deal], bool] = lambda player_id, deal: False,
) -> GameView:
    """Return the whole game, or refuse with `game.hidden`. One's own game costs no query."""
    if not may_see(viewer_id, game, is_member):
        raise Refusal("game.hidden", _("Finish these dice yourself first. No peeking!"))
    return _view(game, origin, timezone.now())


def _view(game: Game, origin: str, now: datetime) -> GameView:
    deal, position = game.deal, game.position
    progress = deal.rules.progress(position)
    return GameView(
        id=game.pk,
        mode=deal.mode,
        date=deal.date,
        number=deal.number,
        seq=game.seq,
        status=game.status,
        count=game.count,
        done=progress.done,
        of=deal.rules.size,
        ranked=game.is_ranked(now),
        timed=game.is_timed,
        started_at=clock.to_ms(game.started_at) if game.started_at else None,
        elapsed_ms=game.elapsed_ms(now),
        share=share_text(game, origin) if game.ended_at else None,
        state=deal.rules.board(position),
        last=game.last,
    )
