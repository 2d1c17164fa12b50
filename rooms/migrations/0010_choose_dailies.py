"""Give each room its mode as its daily."""

from django.db import migrations

CHOOSE = "UPDATE rooms_room SET daily = mode"


class Migration(migrations.Migration):
    dependencies = [("rooms", "0009_days_and_weeks")]
    operations = [migrations.RunSQL(CHOOSE, migrations.RunSQL.noop)]
