"""Comparing what the racers were told with what the database holds."""

import json
from collections import defaultdict
from dataclasses import dataclass

#: Run by the server's own `shell`. It also rebuilds every summary, and says if that changed any.
DUMP = """
import json
from django.db import transaction
from games.state.replay import DERIVED_FIELDS
from games.visibility import show_game
from stats.actions.rebuild import rebuild_player
from stats.models import SUMMARIES

def summaries():
    rows = [row | {"id": None} for model in SUMMARIES for row in model.objects.values()]
    rows += Game.objects.values("pk", *DERIVED_FIELDS)
    return sorted(json.dumps(row, sort_keys=True, default=str) for row in rows)

logs = {}
for game, seq, body in Move.objects.order_by("game_id", "seq").values_list("game", "seq", "body"):
    logs.setdefault(game, []).append([seq, body])
boards = {g.pk: show_game(g.player_id, g, "").state for g in Game.objects.select_related("deal")}
with transaction.atomic():
    before = summaries()
    for player in Player.objects.values_list("pk", flat=True):
        rebuild_player(player)
    drifted = len(set(before) ^ set(summaries()))
    transaction.set_rollback(True)
results = Entry.objects.filter(race__settled_at__isnull=False).values_list("game", "result")
print(json.dumps({"logs": logs, "boards": boards, "drifted": drifted, "results": list(results)}))
"""


@dataclass(frozen=True)
class Audit:
    acknowledged: int
    #: Acknowledged moves that the database does not hold under their `seq`.
    lost: int
    #: Stored moves that nobody saw accepted, and replies that were ahead of their own move.
    duplicated: int
    #: Boards, results and statistics that differ from what the moves make them.
    wrong: int
    results: int

    @property
    def is_clean(self):
        return not (self.lost or self.duplicated or self.wrong)


def audit(server, acknowledged):
    """The racers must be resting, with every move answered."""
    stored = json.loads(server.python(DUMP))
    held = {(game, seq): move for game, log in stored["logs"].items() for seq, move in log}
    told = {(each.game, each.seq): each.move for each in acknowledged}
    replies = defaultdict(dict)
    for each in acknowledged:
        replies[each.game][each.seq] = each.after

    wrong = stored["drifted"]
    wrong += sum(stored["boards"].get(g) != own[max(own)]["state"] for g, own in replies.items())
    for game, result in stored["results"]:
        seen = replies[game].get(result["seq"], {})
        wrong += any(seen.get(field) != result[field] for field in ("status", "count", "done"))
    return Audit(
        acknowledged=len(acknowledged),
        lost=sum(held.get(key) != move for key, move in told.items()),
        duplicated=len(held.keys() - told.keys())
        + sum(each.after["seq"] != each.seq for each in acknowledged),
        wrong=wrong,
        results=len(stored["results"]),
    )
