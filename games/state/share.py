"""A game's result in words, and the short text that a player posts. Neither holds any dice."""

from django.urls import reverse
from django.utils.translation import gettext as _

from core.clock import format_duration
from games.engine.rules import Status
from games.models import Game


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


def share_text(game: Game, origin: str) -> str:
    """Write up an ended game, with a link that lets the reader try the same dice."""
    deal = game.deal
    result = result_in_words(game)
    if game.par is not None:
        result += " · " + _("Par %(par)d (the coach's score)") % {"par": game.par}
    if game.final_ms is not None:
        result += f" · ⏱️ {format_duration(game.final_ms)}"
        if game.average_ms is not None:
            result += " " + _("(my average: %(time)s)") % {"time": format_duration(game.average_ms)}
    if deal.date:
        path = reverse("daily", args=[deal.mode, deal.date])
    else:
        path = reverse("game", args=[game.pk])
    return "\n".join([f"Dicehop {deal}", result, deal.rules.picture(game.position), origin + path])
