import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import core.ids
import games.registry


class Migration(migrations.Migration):

    dependencies = [
        ('classes', '0002_names_to_pupils'),
        ('games', '0004_homework_deals'),
        ('rooms', '0011_lessons_of_races'),
    ]

    operations = [
        migrations.CreateModel(
            name='Unmarked',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('room_id', models.BigIntegerField(db_index=True)),
                ('game_id', models.CharField(db_index=True, max_length=12)),
                ('noted_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('awaits_coach', models.CharField(blank=True, max_length=32)),
            ],
        ),
        migrations.AddField(
            model_name='schoolclass',
            name='archived_at',
            field=models.DateTimeField(blank=True, null=True, verbose_name='archived'),
        ),
        migrations.AddField(
            model_name='schoolclass',
            name='warned_at',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name='Homework',
            fields=[
                ('id', models.CharField(default=core.ids.new_id, editable=False, max_length=12, primary_key=True, serialize=False)),
                ('mode', models.CharField(choices=games.registry.mode_choices, max_length=32)),
                ('games', models.PositiveSmallIntegerField()),
                ('set_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('due', models.DateField()),
                ('repeats', models.BooleanField(default=False)),
                ('is_withdrawn', models.BooleanField(default=False)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='homework', to='rooms.room')),
            ],
            options={
                'verbose_name_plural': 'homework',
            },
        ),
        migrations.CreateModel(
            name='HomeworkDeal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('deal', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='set_as', to='games.deal')),
                ('homework', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='deals', to='classes.homework')),
            ],
        ),
        migrations.CreateModel(
            name='Mark',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('games', models.PositiveIntegerField(default=0)),
                ('add_right', models.PositiveIntegerField(default=0)),
                ('add_of', models.PositiveIntegerField(default=0)),
                ('subtract_right', models.PositiveIntegerField(default=0)),
                ('subtract_of', models.PositiveIntegerField(default=0)),
                ('multiply_right', models.PositiveIntegerField(default=0)),
                ('multiply_of', models.PositiveIntegerField(default=0)),
                ('divide_right', models.PositiveIntegerField(default=0)),
                ('divide_of', models.PositiveIntegerField(default=0)),
                ('carry_right', models.PositiveIntegerField(default=0)),
                ('carry_of', models.PositiveIntegerField(default=0)),
                ('choose_right', models.PositiveIntegerField(default=0)),
                ('choose_of', models.PositiveIntegerField(default=0)),
                ('mode', models.CharField(choices=games.registry.mode_choices, max_length=32)),
                ('is_homework', models.BooleanField()),
                ('at', models.DateTimeField()),
                ('day', models.DateField()),
                ('status', models.CharField(max_length=8)),
                ('count', models.PositiveIntegerField()),
                ('missed', models.JSONField()),
                ('timed_moves', models.PositiveIntegerField()),
                ('timed_ms', models.PositiveIntegerField()),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='marks', to='games.game')),
                ('pupil', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='marks', to='classes.pupil')),
            ],
        ),
        migrations.CreateModel(
            name='Tally',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('games', models.PositiveIntegerField(default=0)),
                ('add_right', models.PositiveIntegerField(default=0)),
                ('add_of', models.PositiveIntegerField(default=0)),
                ('subtract_right', models.PositiveIntegerField(default=0)),
                ('subtract_of', models.PositiveIntegerField(default=0)),
                ('multiply_right', models.PositiveIntegerField(default=0)),
                ('multiply_of', models.PositiveIntegerField(default=0)),
                ('divide_right', models.PositiveIntegerField(default=0)),
                ('divide_of', models.PositiveIntegerField(default=0)),
                ('carry_right', models.PositiveIntegerField(default=0)),
                ('carry_of', models.PositiveIntegerField(default=0)),
                ('choose_right', models.PositiveIntegerField(default=0)),
                ('choose_of', models.PositiveIntegerField(default=0)),
                ('span', models.CharField(choices=[('day', 'Day'), ('month', 'Month')], max_length=5)),
                ('day', models.DateField()),
                ('pupil', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='tallies', to='classes.pupil')),
            ],
            options={
                'verbose_name_plural': 'tallies',
            },
        ),
        migrations.AddIndex(
            model_name='homework',
            index=models.Index(fields=['room', 'due'], name='homework_by_day'),
        ),
        migrations.AddIndex(
            model_name='homework',
            index=models.Index(condition=models.Q(('repeats', True)), fields=['due'], name='weekly_homework'),
        ),
        migrations.AddIndex(
            model_name='mark',
            index=models.Index(fields=['pupil', 'day', 'at'], name='latest_marks'),
        ),
        migrations.AddConstraint(
            model_name='mark',
            constraint=models.UniqueConstraint(fields=('game', 'pupil'), name='one_mark_a_game'),
        ),
        migrations.AddConstraint(
            model_name='tally',
            constraint=models.UniqueConstraint(fields=('pupil', 'span', 'day'), name='one_tally_a_span'),
        ),
    ]
