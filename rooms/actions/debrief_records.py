"""What a debrief needs of each racer's game, as it stood when the race was settled."""

from collections.abc import Sequence

import msgspec

from games.coach.debrief_records import Record, load_record, record_of
from games.registry import parse_moves
from games.state.coaches import coaches
from games.state.reviews import logs_of
from rooms.models import BotEntry, Entry

Racer = Entry | BotEntry

#: Bounds the moves held in memory, when a room's whole history is asked for at once.
BATCH = 400


def get_or_store_records(racers: Sequence[Racer]) -> dict[Racer, Record]:
    """Work a record out the first time, and store it. The races must be settled."""
    records = {r: load_record(r.record, parse_moves) for r in racers if r.record}
    new = [racer for racer in racers if racer not in records]
    for start in range(0, len(new), BATCH):
        records |= _work_out(new[start : start + BATCH])
    return {racer: records[racer] for racer in racers}


def _work_out(racers: list[Racer]) -> dict[Racer, Record]:
    logs = logs_of([racer.game_id for racer in racers if isinstance(racer, Entry)])
    records = {}
    for racer in racers:
        if isinstance(racer, Entry):
            log = logs[racer.game_id]
        else:
            log = parse_moves([body for _ms, body in racer.log])
        deal, raced = racer.race.deal, log[: (racer.result or {})["seq"]]
        coach = coaches().get(deal.mode)
        records[racer] = record_of(deal.rules, deal.dice, coach, raced)
        racer.record = msgspec.to_builtins(records[racer]) if coach else None
    Entry.objects.bulk_update([r for r in racers if r.record and isinstance(r, Entry)], ["record"])
    BotEntry.objects.bulk_update(
        [r for r in racers if r.record and isinstance(r, BotEntry)], ["record"]
    )
    return records
