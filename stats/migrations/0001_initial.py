import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.registry


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LeaderboardEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32),
                ),
                ("day", models.DateField()),
                ("count", models.PositiveIntegerField(blank=True, null=True)),
                ("elapsed_ms", models.PositiveBigIntegerField(blank=True, null=True)),
                ("held", models.BooleanField(default=False)),
                ("points", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "leaderboard entries",
                "indexes": [
                    models.Index(
                        fields=["mode", "day", "count", "elapsed_ms", "held", "player"],
                        name="day_board",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "mode", "day"), name="one_entry_a_day"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PlayerStats",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32),
                ),
                ("daily", models.BooleanField()),
                ("played", models.PositiveIntegerField(default=0)),
                ("won", models.PositiveIntegerField(default=0)),
                ("quit", models.PositiveIntegerField(default=0)),
                ("counts", models.JSONField(default=dict)),
                ("figures", models.JSONField(default=dict)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "player stats",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "mode", "daily"), name="one_player_stats"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Ranking",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32),
                ),
                ("board", models.CharField(max_length=10)),
                ("value", models.PositiveBigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["mode", "board", "value", "player"], name="long_board")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "mode", "board"), name="one_ranking")
                ],
            },
        ),
        migrations.CreateModel(
            name="Streak",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32),
                ),
                ("latest", models.PositiveIntegerField(default=0)),
                ("last_day", models.DateField(blank=True, null=True)),
                ("best", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "mode"), name="one_streak")
                ],
            },
        ),
        migrations.CreateModel(
            name="TimerStats",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32),
                ),
                ("daily", models.BooleanField()),
                ("wins", models.PositiveIntegerField(default=0)),
                ("total_ms", models.PositiveBigIntegerField(default=0)),
                ("best_ms", models.PositiveBigIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "timer stats",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "mode", "daily"), name="one_timer_stats"
                    )
                ],
            },
        ),
    ]
