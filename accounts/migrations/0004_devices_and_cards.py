import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.characters


class Migration(migrations.Migration):

    dependencies = [
        ('accounts', '0003_real_names'),
        ('auth', '0012_alter_user_first_name_max_length'),
    ]

    operations = [
        migrations.CreateModel(
            name='Card',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('password_mark', models.CharField(max_length=64)),
                ('code', models.CharField(max_length=16, unique=True)),
                ('expires_at', models.DateTimeField(blank=True, null=True)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Device',
            fields=[
                ('key', models.CharField(max_length=32, primary_key=True, serialize=False)),
                ('session_key', models.CharField(blank=True, max_length=40)),
                ('expires_at', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name='KeptPlayer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('password_mark', models.CharField(max_length=64)),
                ('by_card', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='player',
            name='character',
            field=models.CharField(choices=[('rabbit', 'Rabbit'), ('fox', 'Fox'), ('owl', 'Owl'), ('hedgehog', 'Hedgehog'), ('frog', 'Frog'), ('turtle', 'Turtle'), ('mouse', 'Mouse'), ('cat', 'Cat'), ('bear', 'Bear'), ('duck', 'Duck'), ('penguin', 'Penguin'), ('lion', 'Lion')], default=accounts.characters.random_character, max_length=16, verbose_name='animal'),
        ),
        migrations.AddField(
            model_name='player',
            name='is_pupil',
            field=models.BooleanField(default=False, editable=False, verbose_name='pupil'),
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(condition=models.Q(('is_pupil', True)), fields=['id'], name='pupils'),
        ),
        migrations.AddField(
            model_name='card',
            name='player',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='card', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='device',
            name='borrower',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='device',
            name='player',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='keptplayer',
            name='device',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='kept', to='accounts.device'),
        ),
        migrations.AddField(
            model_name='keptplayer',
            name='player',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='kept', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddConstraint(
            model_name='keptplayer',
            constraint=models.UniqueConstraint(fields=('device', 'player'), name='kept_once'),
        ),
    ]
