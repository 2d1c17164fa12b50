"""What a debrief needs of each racer's game, as it stood when the race was settled."""

from collections.abc import Sequence
from typing import Any

from games.coach.contract import Coach
from games.coach.debrief_records import Record, record_of
from games.models import Deal
from games.registry import parse_moves
from games.state.reviews import logs_of
from rooms.models import BotEntry, Entry

Racer = Entry | BotEntry


def work_out_records(
    deal: Deal, racers: Sequence[Racer], coach: Coach[Any] | None
) -> dict[Racer, Record]:
    """The racers are those of one settled race. Without a coach, no choice is judged."""
    logs = logs_of([racer.game_id for racer in racers if isinstance(racer, Entry)])
    dice, records = deal.dice, {}
    for racer in racers:
        if isinstance(racer, Entry):
            log = logs[racer.game_id]
        else:
            log = parse_moves([body for _ms, body in racer.log])
        records[racer] = record_of(deal.rules, dice, coach, log[: (racer.result or {})["seq"]])
    return records
