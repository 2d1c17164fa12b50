from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0002_latest_games'),
    ]

    operations = [
        migrations.AddField(
            model_name='game',
            name='picture',
            field=models.TextField(blank=True, null=True),
        ),
    ]
