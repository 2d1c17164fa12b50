"""Keeping what the spreadsheet says of each game, so that a later download need not replay it."""

from collections.abc import Sequence

import msgspec

from core.db.batches import batches_of
from games.coach.debrief_records import Record
from games.models import Deal
from rooms.models import Entry
from rooms.state.results.debrief_records import work_out_records

#: Storing this many keeps the database from moves for a few milliseconds.
ENTRIES_AT_ONCE = 32


def get_or_store_records(deal: Deal, entries: Sequence[Entry]) -> dict[Entry, Record]:
    """Return the records of one settled race, without their decisions."""
    for batch in batches_of([entry for entry in entries if not entry.record], ENTRIES_AT_ONCE):
        for racer, record in work_out_records(deal, batch, coach=None).items():
            racer.record = msgspec.to_builtins(record)
        Entry.objects.bulk_update(batch, ["record"])
    # Release 0.1.0 stored the decisions too.
    return {e: msgspec.convert((e.record or {}) | {"decisions": []}, Record) for e in entries}
