import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.registry


class Migration(migrations.Migration):

    dependencies = [
        ('stats', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='WinningTime',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('mode', models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32)),
                ('daily', models.BooleanField()),
                ('elapsed_ms', models.PositiveBigIntegerField()),
                ('wins', models.PositiveIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name='streak',
            name='listed',
            field=models.TextField(default='0', editable=False),
        ),
        migrations.AddField(
            model_name='streak',
            name='won',
            field=models.TextField(default='0', editable=False),
        ),
        migrations.AddIndex(
            model_name='leaderboardentry',
            index=models.Index(condition=models.Q(('elapsed_ms__isnull', False)), fields=['player', 'mode', 'elapsed_ms'], name='own_times'),
        ),
        migrations.AddField(
            model_name='winningtime',
            name='player',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddConstraint(
            model_name='winningtime',
            constraint=models.UniqueConstraint(fields=('player', 'mode', 'daily', 'elapsed_ms'), name='one_winning_time'),
        ),
    ]
