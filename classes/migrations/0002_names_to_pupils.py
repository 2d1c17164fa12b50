"""Make each listed name a pupil, and credit them with the results that stood under it."""

import secrets
from hashlib import sha256
from typing import Any

from django.apps.registry import Apps
from django.contrib.auth.hashers import make_password
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.characters import made_up_name, random_character
from accounts.names import name_key


def make_classes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(label: str) -> Any:
        return apps.get_model(label).objects.using(schema_editor.connection.alias)

    for room in list(rows("rooms.Room").filter(is_class=True)):
        # A teacher who had left kept her class. Now that takes a seat.
        room.seats.get_or_create(
            player_id=room.host_id,
            defaults={"role": "watcher", "name": room.host.name, "away_since": room.used_at},
        )
        names = enumerate(room.listed_names)
        pupils = {name_key(name): make_pupil(rows, room, name, n) for n, name in names}
        entries = rows("rooms.Entry").filter(race__room=room)
        for alias in set(entries.values_list("alias", flat=True)):
            if pupil := pupils.get(name_key(alias)):
                entries.filter(alias=alias).update(credited_to=pupil.pk)

        began = []
        for seat in room.seats.filter(role__in=["racer", "watcher"]):
            if pupil := pupils.pop(name_key(seat.alias), None):
                room.seats.filter(pk=seat.pk).update(credited_to=pupil.pk)
                tap = {"pupil": pupil, "player_id": seat.player_id, "began_at": seat.taken_at}
                began.append(rows("classes.Tap").create(room=room, **tap).began_at)
        rows("classes.SchoolClass").create(room=room, lesson_began_at=min(began, default=None))


def make_pupil(rows: Any, room: Any, name: str, position: int) -> Any:
    character = random_character()
    player = rows("accounts.Player").create(
        name=made_up_name(character),
        character=character,
        password=make_password(None),
        is_pupil=True,
        on_boards=False,
    )
    rows("accounts.Card").create(
        player=player,
        password_mark=sha256(player.password.encode()).hexdigest(),
        code=f"{secrets.randbelow(10**16):016}",
    )
    return rows("classes.Pupil").create(player=player, room=room, name=name, position=position)


class Migration(migrations.Migration):
    dependencies = [("classes", "0001_initial"), ("accounts", "0005_choose_characters")]
    operations = [migrations.RunPython(make_classes, migrations.RunPython.noop)]
