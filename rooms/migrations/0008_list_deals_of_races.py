"""List each race's one deal among its deals."""

from django.db import migrations

LIST_DEALS = "INSERT INTO rooms_racedeal (race_id, deal_id) SELECT id, deal_id FROM rooms_race"


class Migration(migrations.Migration):
    dependencies = [("rooms", "0007_matches_levels_and_teams")]
    operations = [migrations.RunSQL(LIST_DEALS, "DELETE FROM rooms_racedeal")]
