"""Asking the coach: a review of a game, or a hint in one."""

from core.throttles import REVIEWS
from games.actions.hints import take_hint
from games.coach.review import Choice, Review
from games.state.lookups import require_game
from games.visibility import show_review
from realtime import protocol
from realtime.ops.games import own_game
from realtime.ops.registry import Client, Reply, handles
from rooms.permissions import is_member


@handles(protocol.GameReview)
async def review(client: Client, request: protocol.GameReview) -> Reply:
    REVIEWS.spend(client.requester)

    def job() -> Review:
        return show_review(client.player_id, require_game(request.game), is_member)

    found = await client.hub.database.run(job)
    restarts = [choice for choice in found.choices if choice.turn.move.is_restart]
    return {
        "par": found.par,
        "moves": [_judged(c) for c in found.choices if not c.turn.move.is_restart],
        "restarts": [_judged(choice) for choice in restarts],
        "choice": found.cost,
        "luck": found.luck,
    }


@handles(protocol.GameHint)
async def hint(client: Client, request: protocol.GameHint) -> Reply:
    game, verdict = await client.hub.database.run(take_hint, client.player_id, request.game)
    return own_game(client, game) | {"best": verdict.best, "why": verdict.why}


def _judged(choice: Choice) -> dict[str, object]:
    return {"seq": choice.turn.seq, "cost": choice.verdict.cost, "best": choice.verdict.best}
