import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.ids
import games.registry


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField()),
                ("time_zone", models.CharField(max_length=64)),
                ("key_fingerprint", models.CharField(editable=False, max_length=64)),
            ],
        ),
        migrations.CreateModel(
            name="Deal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mode", models.CharField(choices=games.registry.mode_choices, max_length=32)),
                ("date", models.DateField(blank=True, null=True)),
                ("number", models.PositiveIntegerField(blank=True, null=True)),
                ("seed", models.BinaryField(max_length=32)),
                ("revealed_at", models.DateTimeField(blank=True, null=True)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("mode", "date"), name="one_daily_a_day")
                ],
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=core.ids.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("seq", models.PositiveIntegerField(default=0)),
                ("state", models.JSONField()),
                ("last", models.JSONField(blank=True, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("playing", "playing"),
                            ("won", "won"),
                            ("lost", "lost"),
                            ("quit", "quit"),
                        ],
                        default="playing",
                        max_length=8,
                    ),
                ),
                ("count", models.PositiveIntegerField(default=0)),
                ("timed", models.BooleanField(default=False)),
                ("ranked", models.BooleanField(default=False)),
                ("solo", models.BooleanField(default=False)),
                ("hinted", models.BooleanField(default=False)),
                ("held", models.BooleanField(default=False, verbose_name="flagged")),
                ("void", models.BooleanField(default=False)),
                ("go_at", models.DateTimeField(blank=True, null=True)),
                ("began_at", models.DateTimeField(blank=True, null=True)),
                ("moved_at", models.DateTimeField(blank=True, null=True)),
                ("advanced_at", models.DateTimeField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                ("average_ms", models.PositiveBigIntegerField(blank=True, null=True)),
                ("track", models.JSONField(blank=True, null=True)),
                ("par", models.PositiveIntegerField(blank=True, null=True)),
                ("cost", models.FloatField(blank=True, null=True)),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.deal",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("body", models.JSONField()),
                ("at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("player", "deal"), name="one_game_a_deal"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("game", "seq"), name="one_move_a_seq"),
        ),
    ]
