from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.names import validate_username

# These are named one by one because a rule would let rude names through: any word after "De", or
# any with a doubled vowel.
NAMES = ["De Cock", "DeCock", "Tiit", "Tiits"]


def allow_real_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Leave out any that an administrator has blocked by name."""
    database = schema_editor.connection.alias
    words = apps.get_model("accounts", "BlockedWord").objects.using(database)
    blocked = {word.casefold().replace(" ", "") for word in words.values_list("word", flat=True)}
    allowed = apps.get_model("accounts", "AllowedName").objects.using(database)
    for name in NAMES:
        if name.casefold().replace(" ", "") not in blocked:
            allowed.create(name=name)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_blocked_words")]
    operations = [
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                blank=True,
                max_length=64,
                null=True,
                unique=True,
                validators=[validate_username],
                verbose_name="username",
            ),
        ),
        migrations.CreateModel(
            name="AllowedName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        help_text="It is accepted everywhere, alone or as part of a full name.",
                        max_length=24,
                        unique=True,
                        verbose_name="name",
                    ),
                ),
            ],
            options={"ordering": ["name"]},
        ),
        migrations.RunPython(allow_real_names, migrations.RunPython.noop),
    ]
