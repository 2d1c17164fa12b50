"""Give every seat its label, and a seat to each racer who has left, from the races they were in."""

from collections import defaultdict
from itertools import count
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.names import name_key

BOTS = ["Sleepy Bot", "Steady Bot", "Brainy Bot"]


def label_rooms(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    for room in list(apps.get_model("rooms", "Room").objects.using(alias)):
        entries = apps.get_model("rooms", "Entry").objects.using(alias).filter(race__room=room)
        entries = entries.select_related("race").defer("record").order_by("race__number", "pk")
        if room.is_class:
            number_namesakes(entries)
        else:
            add_past_stays(room, entries)
        label_seats(room)


def number_namesakes(entries: Any) -> None:
    taken: defaultdict[int, set[str]] = defaultdict(lambda: set(map(name_key, BOTS)))
    for entry in entries.exclude(alias=""):
        if (number := take_number(entry.alias, taken[entry.race_id])) > 1:
            entries.filter(pk=entry.pk).update(number=number)


def add_past_stays(room: Any, entries: Any) -> None:
    """Someone who is not seated, or was seated again later, was a member from race to race."""
    by_player = defaultdict(list)
    for entry in entries:
        by_player[entry.player_id].append(entry)
    for player_id, own in by_player.items():
        began = own[0].race.starts_at
        left = {"role": "left", "alias": own[-1].alias, "taken_at": began, "away_since": began}
        seat, _made = room.seats.get_or_create(player_id=player_id, defaults=left)
        ends = [entry.race.settled_at or entry.race.ends_at for entry in own]
        if seat.role in ("racer", "watcher"):
            ends = [end for end in ends if end < seat.taken_at]
        if ends:
            seat.stays.create(taken_at=began, left_at=max(ends))


def label_seats(room: Any) -> None:
    taken = set(map(name_key, BOTS))
    seats = room.seats.filter(is_screen=False).select_related("player").order_by("taken_at", "pk")
    # Members keep the labels that they have been seeing, so those who have gone are numbered last.
    for seat in sorted(seats, key=lambda seat: seat.role in ("left", "removed")):
        seat.name = seat.alias or seat.player.name
        seat.number = take_number(seat.name, taken)
        seat.save(update_fields=["name", "number"])


def take_number(name: str, taken: set[str]) -> int:
    keys = ((n, name_key(name if n == 1 else f"{name} {n}")) for n in count(1))
    number, key = next((n, key) for n, key in keys if key not in taken)
    taken.add(key)
    return number


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_labels_and_stays")]
    operations = [migrations.RunPython(label_rooms, migrations.RunPython.noop)]
