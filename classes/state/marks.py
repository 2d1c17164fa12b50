"""Which games count in a class's report, for whom and how far, and the mark that each earns."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime
from itertools import pairwise
from typing import Any, NamedTuple

from classes.models import Mark, Pupil
from core import clock
from games.coach.contract import Coach
from games.coach.marking import arithmetic_in, choices_in
from games.coach.review import turns_of
from games.engine import moves
from games.models import Game, Move
from games.registry import parse_move
from rooms.models import Entry

#: A longer pause is taken for an interruption, and counts as this.
LONGEST_THOUGHT_MS = 60_000

Log = list[tuple[moves.Move, datetime]]


class Counted(NamedTuple):
    game: Game
    pupil_id: str
    log: Log


def counted_games(room_id: int, game_ids: Collection[str]) -> Iterator[Counted]:
    """Yield those of the games that count: a pupil's, not void, and with a move but quitting."""
    games = Game.objects.filter(pk__in=game_ids, void=False).select_related("deal").in_bulk()
    reach = _raced(room_id, list(games))
    reach |= {pk: (game.player_id, game.seq) for pk, game in games.items() if game.deal.is_homework}
    pupils = Pupil.objects.lasting().filter(room=room_id, pk__in=[pk for pk, _ in reach.values()])
    pupil_ids, logs = set(pupils.values_list("pk", flat=True)), _logs_of(reach)
    for game_id, (pupil_id, seq) in reach.items():
        log = logs[game_id][:seq]
        if pupil_id in pupil_ids and log and not isinstance(log[0][0], moves.Quit):
            yield Counted(games[game_id], pupil_id, log)


def mark_of(counted: Counted, coach: Coach[Any] | None) -> Mark:
    """Without a coach, the mark has no chances at choosing."""
    (game, pupil_id, log), deal = counted, counted.game.deal
    turns = list(turns_of(deal.rules, deal.dice, (move for move, _at in log)))
    chances = arithmetic_in(deal.rules, turns)
    chances += choices_in(deal.rules, turns, coach) if coach else []
    times = [at for _move, at in log]
    pauses = [] if deal.is_homework else [clock.ms_between(*pair) for pair in pairwise(times)]
    progress = deal.rules.progress(turns[-1].after)
    return Mark(
        pupil_id=pupil_id,
        game=game,
        mode=deal.mode,
        is_homework=deal.is_homework,
        at=times[-1],
        day=clock.day_of(times[-1]),
        status=progress.status.value,
        count=deal.rules.count_played(progress),
        missed=[written for chance in chances for written in chance.sums],
        timed_moves=len(pauses),
        timed_ms=sum(min(max(0, pause), LONGEST_THOUGHT_MS) for pause in pauses),
        games=1,
        **Counter(f"{chance.skill}_of" for chance in chances),
        **Counter(f"{chance.skill}_right" for chance in chances if chance.is_right),
    )


def _raced(room_id: int, game_ids: Collection[str]) -> dict[str, tuple[str, int]]:
    """Map each game that was begun in a settled race to its pupil, and the moves made in races.

    A daily that was left unfinished can be gone on with in a later race, and is still one game.
    """
    entries = Entry.objects.filter(game__in=game_ids, credited_to__isnull=False)
    fields = "race__room", "game", "credited_to", "earlier", "result"
    reach: dict[str, tuple[str, int]] = {}
    for own_room_id, game_id, pupil_id, earlier, result in entries.values_list(*fields):
        if own_room_id == room_id and result and result["seq"]:
            if not earlier:
                reach[game_id] = pupil_id, result["seq"]
            elif game_id in reach:
                reach[game_id] = reach[game_id][0], result["seq"]
    return reach


def _logs_of(game_ids: Collection[str]) -> defaultdict[str, Log]:
    logs: defaultdict[str, Log] = defaultdict(list)
    stored = Move.objects.filter(game__in=list(game_ids)).order_by("game_id", "seq")
    for game_id, body, at in stored.values_list("game", "body", "at"):
        logs[game_id].append((parse_move(body), at))
    return logs
