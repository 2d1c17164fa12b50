import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.registry


class Migration(migrations.Migration):

    dependencies = [
        ('rooms', '0008_list_deals_of_races'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='room',
            name='content_version',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='room',
            name='daily',
            field=models.CharField(choices=games.registry.mode_choices, default='cruncher-easy', max_length=32),
        ),
        migrations.CreateModel(
            name='CountedDays',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('until', models.DateField()),
                ('streak', models.PositiveIntegerField(default=0)),
                ('room', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='counted_days', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'counted days',
            },
        ),
        migrations.CreateModel(
            name='DayPoints',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('date', models.DateField()),
                ('points', models.PositiveIntegerField()),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='day_points', to=settings.AUTH_USER_MODEL)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='day_points', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'day points',
                'constraints': [models.UniqueConstraint(fields=('room', 'date', 'player'), name='one_result_a_day')],
            },
        ),
        migrations.CreateModel(
            name='PastDaily',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('through', models.DateField()),
                ('mode', models.CharField(choices=games.registry.mode_choices, max_length=32)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='past_dailies', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'past dailies',
                'constraints': [models.UniqueConstraint(fields=('room', 'through'), name='one_past_daily')],
            },
        ),
        migrations.CreateModel(
            name='PastLevel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=32)),
                ('through', models.DateField()),
                ('mode', models.CharField(blank=True, choices=games.registry.mode_choices, max_length=32)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='past_levels', to=settings.AUTH_USER_MODEL)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='past_levels', to='rooms.room')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('room', 'through', 'player', 'game'), name='one_past_level')],
            },
        ),
    ]
