import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.registry


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Lease",
            fields=[
                ("id", models.CharField(max_length=12, primary_key=True, serialize=False)),
                ("started_at", models.DateTimeField()),
                ("expires_at", models.DateTimeField()),
                ("players", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Race",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                ("settled_at", models.DateTimeField(blank=True, null=True)),
                (
                    "deal",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="races",
                        to="games.deal",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BotEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("result", models.JSONField(blank=True, null=True)),
                ("place", models.PositiveIntegerField(blank=True, null=True)),
                ("record", models.JSONField(blank=True, null=True)),
                (
                    "strength",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "Sleepy Bot"), (2, "Steady Bot"), (3, "Brainy Bot")]
                    ),
                ),
                ("log", models.JSONField()),
                (
                    "race",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bots",
                        to="rooms.race",
                    ),
                ),
            ],
            options={
                "ordering": ["strength"],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("former_code", models.CharField(blank=True, db_index=True, max_length=6)),
                ("name", models.CharField(blank=True, max_length=24)),
                ("is_class", models.BooleanField(default=False)),
                ("pupils", models.JSONField(blank=True, default=list)),
                ("reactions", models.BooleanField(default=True)),
                ("bots", models.JSONField(blank=True, default=list)),
                ("mode", models.CharField(choices=games.registry.mode_choices, max_length=32)),
                (
                    "deal",
                    models.CharField(
                        choices=[
                            ("auto", "Daily, if new to everyone"),
                            ("daily", "Today's daily"),
                            ("fresh", "Fresh dice"),
                        ],
                        default="auto",
                        max_length=8,
                    ),
                ),
                ("time_limit", models.DurationField(default=datetime.timedelta(seconds=900))),
                ("locked", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=0)),
                ("race_number", models.PositiveIntegerField(default=0)),
                ("cleared_number", models.PositiveIntegerField(default=0)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="hosted_rooms",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="race",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="races",
                to="rooms.room",
            ),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("racer", "racer"),
                            ("watcher", "watcher"),
                            ("removed", "removed"),
                        ],
                        default="racer",
                        max_length=8,
                    ),
                ),
                ("alias", models.CharField(blank=True, max_length=24)),
                ("sits_out", models.PositiveIntegerField(default=0)),
                ("is_screen", models.BooleanField(default=False)),
                ("taken_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "away_since",
                    models.DateTimeField(blank=True, default=django.utils.timezone.now, null=True),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                ("id", models.CharField(max_length=12, primary_key=True, serialize=False)),
                ("lease_id", models.CharField(db_index=True, max_length=12)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="presences",
                        to="rooms.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("result", models.JSONField(blank=True, null=True)),
                ("place", models.PositiveIntegerField(blank=True, null=True)),
                ("record", models.JSONField(blank=True, null=True)),
                ("alias", models.CharField(blank=True, max_length=24)),
                ("earlier", models.BooleanField(default=False)),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "race",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="rooms.race",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("race", "player"), name="one_entry_a_race")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("settled_at", None)), fields=["ends_at"], name="running"
            ),
        ),
        migrations.AddConstraint(
            model_name="race",
            constraint=models.UniqueConstraint(fields=("room", "number"), name="one_race_a_number"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="one_seat_a_room"),
        ),
    ]
