"""An ended game beside best play, move by move."""

from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.devices.sessions import player_of
from core.throttles import REVIEWS, Requester
from games.coach.review import Choice, Review
from games.engine.guide import position_of
from games.models import Game
from games.registry import modes_for_script
from games.state.coaches import Preparing
from games.state.lookups import find_game
from games.views import linked_code
from games.visibility import show_review
from rooms.permissions import is_host, is_member
from rooms.state.labels import Labels
from rooms.state.results.races import entry_in_rooms_of


@require_safe
@never_cache
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_game(game_id)
    if game is None:
        raise Http404
    mode, own = game.deal.spec, game.player_id == request.user.pk
    data: dict[str, Any] = {"mode": modes_for_script()[mode.key], "own": own}
    context: dict[str, Any] = {"game": game, "mode": mode, "own": own, "page_data": data}
    context["room_code"] = linked_code(request)
    try:
        REVIEWS.spend(Requester.of(request))
        found = show_review(request.user.pk or "", game, is_member)
    except Preparing as preparing:
        return render(request, "pages/review.html", context | {"preparing": preparing.message})

    viewer = player_of(request)
    if entry := viewer and entry_in_rooms_of(viewer, game):
        room = entry.race.room
        # A daily may be raced in several rooms, so the one that led here comes first.
        context["room_code"] = context["room_code"] or room.code
        # A host knows a racer by the name that they raced under, which may not be their own.
        context["name"] = is_host(request.user.pk, room) and Labels(room).of_racer(entry)
    if viewer and own:
        data["owner"] = {"player": viewer.pk, "character": viewer.character}
    data["steps"] = [_step(game, choice) for choice in found.choices]
    data["costliest"] = found.costliest and found.costliest.turn.seq
    # Rounded together, so that the two parts shown add up to the gap.
    cost = round(found.cost, 1)
    luck = None if found.gap is None else round(found.gap - cost, 1)
    context |= {"review": found, "verdict": _verdict(game, found), "cost": cost, "luck": luck}
    context["saved_by_luck"] = -luck if luck and luck < 0 else None
    return render(request, "pages/review.html", context)


def _verdict(game: Game, found: Review) -> str:
    if found.gap is None:
        return ""
    by = {"gap": game.deal.spec.game.count_in_words(abs(found.gap))}
    if found.gap:
        return (_("%(gap)s over par") if found.gap > 0 else _("%(gap)s under par!")) % by
    return _("Level with par!")


def _step(game: Game, choice: Choice) -> dict[str, Any]:
    rules, (turn, verdict) = game.deal.rules, choice
    remark = rules.remark(turn.before, turn.after, turn.outcome)
    step = {
        "seq": turn.seq,
        "spot": rules.locate(remark.spot),
        "hopeless": rules.is_hopeless(game.deal.dice, remark.spot, remark.position),
        "game": position_of(rules, turn.before),
        "move": turn.move,
    } | msgspec.structs.asdict(verdict)
    return dict(msgspec.to_builtins(step))
