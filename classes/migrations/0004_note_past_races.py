"""Have the server mark the races that classes ran before there were marks."""

from django.db import migrations

NOTE_GAMES = """
    INSERT INTO classes_unmarked (room_id, game_id, noted_at, awaits_coach)
    SELECT race.room_id, entry.game_id, race.starts_at, ''
    FROM rooms_entry AS entry JOIN rooms_race AS race ON race.id = entry.race_id
    WHERE entry.credited_to_id IS NOT NULL ORDER BY entry.id
"""


class Migration(migrations.Migration):
    dependencies = [("classes", "0003_homework_and_marks")]
    operations = [migrations.RunSQL(NOTE_GAMES, migrations.RunSQL.noop)]
