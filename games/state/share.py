"""A game's result in words, and the short text that a player posts. Neither holds any dice."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from core.clock import format_duration
from games.coach.review import turns_of, verdict_on
from games.engine.rules import Played, Status
from games.models import Game
from games.state.coaches import coaches
from games.state.lookups import first_moves_of

#: Other people's moves wait while a picture is drawn, however many slips its game had.
MOST_MOVES_DRAWN = 200


def result_in_words(game: Game) -> str:
    if game.void:
        return _("Voided")
    words = _outcome_in_words(game)
    return _("%(result)s, with hints") % {"result": words} if game.hinted else words


def _outcome_in_words(game: Game) -> str:
    status = Status(game.status)
    # A list of wins is read without the games' states.
    count = game.count if status is Status.WON else game.deal.rules.count_played(game.progress)
    if not count and status is Status.QUIT:
        return _("Stopped just after the start") if game.was_played else _("Stopped at the start")
    if not count and status is not Status.WON:
        return _("At the start")
    phrases = {
        Status.PLAYING: _("%(count)s so far"),
        Status.WON: _("Won in %(count)s"),
        Status.LOST: _("Lost after %(count)s"),
        Status.QUIT: _("Stopped after %(count)s"),
    }
    return phrases[status] % {"count": game.deal.spec.game.count_in_words(count)}


def picture_of(game: Game) -> str:
    return game.deal.rules.picture(game.position, _played(game))


def _played(game: Game) -> Iterator[Played]:
    deal, coach = game.deal, coaches().get(game.deal.mode)
    for turn in turns_of(deal.rules, deal.dice, first_moves_of(game, MOST_MOVES_DRAWN)):
        verdict = verdict_on(turn, coach) if coach else None
        yield Played(turn.outcome, is_best=verdict is not None and not verdict.cost)


def share_text(game: Game, origin: str, room_path: str | None = None) -> str:
    """Write up an ended game, with a link to its room, or else one to the same dice."""
    deal = game.deal
    result = result_in_words(game)
    if game.par is not None:
        result += " · " + _("Par %(par)d (the coach's score)") % {"par": game.par}
    if game.final_ms is not None:
        result += f" · ⏱️ {format_duration(game.final_ms)}"
        if game.average_ms is not None:
            result += " " + _("(my average: %(time)s)") % {"time": format_duration(game.average_ms)}
    if room_path:
        path = room_path
    elif deal.date:
        path = reverse("daily", args=[deal.mode, deal.date])
    elif deal.is_homework:
        path = reverse("practice", args=[deal.mode])
    else:
        path = reverse("game", args=[game.pk])
    return "\n".join(filter(None, [f"Dicehop {deal}", result, game.picture, origin + path]))
