import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounts', '0004_devices_and_cards'),
        ('games', '0002_latest_games'),
        ('rooms', '0005_cohosts_and_credits'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='SchoolClass',
            fields=[
                ('room', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='school_class', serialize=False, to='rooms.room')),
                ('private_list', models.BooleanField(default=False, verbose_name='private list')),
                ('lanes', models.BooleanField(default=True)),
                ('clocks', models.BooleanField(default=True)),
                ('lesson_began_at', models.DateTimeField(blank=True, db_index=True, null=True, verbose_name='lesson began')),
                ('invitation', models.CharField(blank=True, db_index=True, max_length=32)),
                ('invited_at', models.DateTimeField(blank=True, null=True)),
            ],
            options={
                'verbose_name': 'class',
                'verbose_name_plural': 'classes',
            },
        ),
        migrations.CreateModel(
            name='Pupil',
            fields=[
                ('player', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='pupil', serialize=False, to=settings.AUTH_USER_MODEL)),
                ('name', models.CharField(max_length=24, verbose_name='name')),
                ('listing', models.CharField(choices=[('listed', 'on the list'), ('archived', 'archived'), ('visitor', 'visitor')], default='listed', max_length=8, verbose_name='status')),
                ('name_check', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('position', models.PositiveIntegerField(default=0)),
                ('lanes', models.BooleanField(default=True)),
                ('clocks', models.BooleanField(default=True)),
                ('room', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='pupils', to='rooms.room', verbose_name='class')),
            ],
        ),
        migrations.CreateModel(
            name='Ask',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('device_key', models.CharField(db_index=True, max_length=32)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('room', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='asks', to='rooms.room')),
                ('pupil', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='asks', to='classes.pupil')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Tap',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('device_key', models.CharField(blank=True, db_index=True, max_length=32)),
                ('by_card', models.BooleanField(default=False)),
                ('began_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('ended_at', models.DateTimeField(blank=True, null=True)),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='taps', to=settings.AUTH_USER_MODEL)),
                ('practice', models.ManyToManyField(related_name='+', to='games.game')),
                ('pupil', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='taps', to='classes.pupil')),
                ('room', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='taps', to='rooms.room')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddIndex(
            model_name='pupil',
            index=models.Index(fields=['room', 'listing'], name='class_list'),
        ),
        migrations.AddConstraint(
            model_name='tap',
            constraint=models.UniqueConstraint(condition=models.Q(('ended_at', None)), fields=('pupil',), name='one_tap_a_name'),
        ),
    ]
