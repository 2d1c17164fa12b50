from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("rooms", "0005_cohosts_and_credits"), ("classes", "0002_names_to_pupils")]
    operations = [migrations.RemoveField(model_name="room", name="listed_names")]
