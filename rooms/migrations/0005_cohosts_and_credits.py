import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_latest_games'),
        ('rooms', '0004_past_wins'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        # The name is needed for the class's pupils, which are then made from these.
        migrations.RenameField(model_name='room', old_name='pupils', new_name='listed_names'),
        migrations.AddField(
            model_name='entry',
            name='credited_to',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='credits', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='seat',
            name='credited_to',
            field=models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='seat',
            name='is_cohost',
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(condition=models.Q(('credited_to__isnull', False)), fields=['credited_to'], name='pupils_entries'),
        ),
        migrations.AddIndex(
            model_name='seat',
            index=models.Index(condition=models.Q(('credited_to__isnull', False)), fields=['credited_to'], name='pupils_seats'),
        ),
    ]
