from django.db import migrations


def block_a_word(apps, schema_editor):
    """Like most data migrations, it names no database."""
    apps.get_model("accounts", "BlockedWord").objects.create(word="upgraded")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_blocked_words")]
    operations = [
        migrations.RunSQL("CREATE TABLE novelty (id integer)"),
        migrations.RunPython(block_a_word),
    ]
