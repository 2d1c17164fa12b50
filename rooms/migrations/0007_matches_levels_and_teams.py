import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.registry


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_latest_games'),
        ('rooms', '0006_lists_move_to_classes'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='botentry',
            name='points',
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='entry',
            name='merits',
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='entry',
            name='points',
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='entry',
            name='team',
            field=models.PositiveSmallIntegerField(blank=True, choices=[(1, 'Carrots'), (2, 'Bluebells'), (3, 'Clovers'), (4, 'Berries')], null=True),
        ),
        migrations.AddField(
            model_name='race',
            name='goal_share',
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='race',
            name='last_call_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='race',
            name='leg',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='room',
            name='last_call',
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='room',
            name='teams',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='seat',
            name='team',
            field=models.PositiveSmallIntegerField(blank=True, choices=[(1, 'Carrots'), (2, 'Bluebells'), (3, 'Clovers'), (4, 'Berries')], null=True),
        ),
        migrations.AlterField(
            model_name='race',
            name='deal',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='games.deal'),
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('modes', models.JSONField()),
                ('time_limit', models.DurationField()),
                ('next_at', models.DateTimeField(blank=True, null=True)),
                ('paused', models.BooleanField(default=False)),
                ('ended_at', models.DateTimeField(blank=True, null=True)),
                ('is_cut_short', models.BooleanField(default=False)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'matches',
            },
        ),
        migrations.AddField(
            model_name='race',
            name='match',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='races', to='rooms.match'),
        ),
        migrations.CreateModel(
            name='RaceDeal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('par', models.PositiveIntegerField(blank=True, null=True)),
                ('deal', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='games.deal')),
                ('race', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='race_deals', to='rooms.race')),
            ],
        ),
        migrations.AddField(
            model_name='race',
            name='deals',
            field=models.ManyToManyField(related_name='races', through='rooms.RaceDeal', to='games.deal'),
        ),
        migrations.CreateModel(
            name='Level',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('game', models.CharField(max_length=32)),
                ('mode', models.CharField(choices=games.registry.mode_choices, max_length=32)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='levels', to=settings.AUTH_USER_MODEL)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='levels', to='rooms.room')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('room', 'player', 'game'), name='one_level_a_game')],
            },
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('room', 'number'), name='one_match_a_number'),
        ),
        migrations.AddConstraint(
            model_name='racedeal',
            constraint=models.UniqueConstraint(fields=('race', 'deal'), name='one_deal_a_level'),
        ),
    ]
